package orders

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/rules"
)

// draft is a side while it is being read.
type draft struct {
	Side
	headed bool
	// last is the area of the line before, if that was an area's.
	last Field[rules.Area]
}

const slotForm = `(?:(?:league(?: match| game)?|match|game) ?#?(\d|one|two|three|four|i{1,3})\b|(?:the )?(super[ -]?cup|cup|shield|bowl)\b)`

var headingForm = regexp.MustCompile(`(?i)^` + slotForm +
	`(?:[ :,–-]*(?:\(.*\)|(?:v|vs|versus|against|at|home|away|neutral|round|quarter|semi|final|first|second|leg|match|tie)\b.*?))??` +
	`(?:[ :,=–-]+(?:(?:the )?same (?:team |side )?)?as (?:for |in )?` + slotForm + `)?[ :.]*$`)

func slotOf(number, cup string) rules.Slot {
	if competition, err := rules.ParseCompetition(cup); err == nil {
		return rules.Slot{Competition: competition}
	}
	n, _ := count(number)
	return rules.Slot{Match: n}
}

func readHeading(p *parser, s statement) reading {
	m := headingForm.FindStringSubmatch(s.text)
	if m == nil {
		return s.unreadable()
	}
	side := Side{At: s.at, Slot: slotOf(m[1], m[2])}
	if m[3]+m[4] != "" {
		side.As = new(slotOf(m[3], m[4]))
	}
	return reading{apply: func() { p.begin(&draft{Side: side, headed: true}) }}
}

func (p *parser) begin(d *draft) { p.side, p.sides = d, append(p.sides, d) }

// current is the side that a line belongs to.
func (p *parser) current(at At) *draft {
	if p.side == nil {
		p.begin(&draft{Side: Side{At: at}})
	}
	p.side.last = Field[rules.Area]{}
	return p.side
}

// currentFor begins another side when an area comes round again, so that a
// missing or mistyped heading does not spoil the side above it.
func (p *parser) currentFor(at At, area rules.Area) *draft {
	if d := p.side; d != nil && d.last != Is(area) && (d.Lines.Areas[area] != 0 || d.As != nil && p.afterFault) &&
		(area == rules.GK || p.afterFault) {
		p.side = nil
	}
	d := p.current(at)
	d.last = Is(area)
	return d
}

// withHeadedSides files the sides under their matches.
func (p *parser) withHeadedSides() Parsed {
	for _, d := range p.sides {
		switch earlier := p.Side(d.Slot); {
		case !d.headed && len(p.sides) == 1:
			d.Slot = rules.Slot{Match: 1}
			p.Sides = append(p.Sides, d.Side)
			p.Problems.Warn(d.Line(), "", "this side has no heading, and is taken for Match 1", "Put a line such as Match 1 or Cup above it.")
		case !d.headed:
			p.Problems.Fail(d.Line(), "", "the side that begins here has no heading, so it will not play", "Put a line such as Match 2 or Cup above it.")
		case earlier != nil:
			p.Problems.Warn(d.Line(), "", fmt.Sprintf("%s is given twice: this side replaces the one at line %d", d.Slot, earlier.Line()), "Remove one, or change its heading.")
			*earlier = d.Side
		default:
			p.Sides = append(p.Sides, d.Side)
		}
	}
	return p.Parsed
}

// ParseSheet reads a team sheet: one side, with or without a heading.
func ParseSheet(text string) (Side, game.Problems) {
	p := parse(split(text), Known{})
	for _, order := range p.List {
		p.Problems.Warn(order.Line(), "", fmt.Sprintf("a team sheet has no %s order: it is passed over", strings.TrimSuffix(kind(order), ":")), "")
	}
	for _, line := range p.PassedOver {
		p.Problems.Warn(line, "", "this line is no part of a team sheet: it is passed over", "Begin a note with #.")
	}
	if len(p.sides) == 0 {
		p.Problems.Fail(0, "", "there is no side here", "A team sheet has lines such as GK: 5 and DF: 5, 5, 4, 4.")
		return Side{}, p.Problems
	}
	if len(p.sides) > 1 {
		p.Problems.Fail(p.sides[1].Line(), "", "a second side begins here", "A team sheet holds one side.")
	}
	return p.sides[0].Side, p.Problems
}

// Whole returns the side for a match with its "as" filled in: the other
// match's men and tactics, but not its bonus points. It is nil if the orders
// give no such side.
func (o *Orders) Whole(slot rules.Slot) (*Side, error) {
	var chain []*Side
	for side := o.Side(slot); side != nil; side = o.Side(*side.As) {
		if slices.Contains(chain, side) {
			return nil, fmt.Errorf("%s is a copy of itself", side.Slot)
		}
		if chain = append(chain, side); side.As == nil {
			return flatten(chain), nil
		}
	}
	if len(chain) > 0 {
		return nil, fmt.Errorf("there is no side for %s to copy", chain[len(chain)-1].As)
	}
	return nil, nil //nolint:nilnil // leaving a match out is no error here
}

func flatten(chain []*Side) *Side {
	whole := *chain[0]
	whole.Picks = slices.Clone(whole.Picks)
	tactics, sweeper := whole.Lines.Tactics != 0, whole.Lines.Areas[rules.SW] != 0
	for _, base := range chain[1:] {
		own := slices.Clone(whole.Picks)
		for _, pick := range base.Picks {
			taken := slices.ContainsFunc(own, func(p Pick) bool { return p.Area == pick.Area })
			if !taken && (pick.Area != rules.SW || !sweeper) {
				whole.Picks = append(whole.Picks, Pick{At: whole.At, Area: pick.Area, Name: pick.Name})
			}
		}
		whole.Trap = whole.Trap || base.Trap && !tactics && !sweeper
		whole.Blanket = whole.Blanket || base.Blanket && !tactics
		tactics, sweeper = tactics || base.Lines.Tactics != 0, sweeper || base.Lines.Areas[rules.SW] != 0
	}
	return &whole
}
