package orders

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/postmatch/postmatch/internal/game"
)

// Known holds the names that help to tell a wrapped line from a stray one.
type Known struct {
	Squad []string
	// Others holds the players of other clubs, whom a deal can name.
	Others func(club string) []string
	Clubs  []string
}

// Parsed is all that came of reading one file.
type Parsed struct {
	Orders
	Problems game.Problems
	// PassedOver lists the lines taken for a greeting, a signature or the rest of a comment.
	PassedOver []int
}

type parser struct {
	Parsed
	known Known
	// side is the one that area lines go to, and sides holds all that were begun.
	side  *draft
	sides []*draft
	// begun is set by the first order, signed by a sign-off, stopped by a second header.
	begun, signed, stopped bool
	// afterFault says that the line before could not be read.
	afterFault bool
	quoted     []int
}

// Parse reads a club's orders. A line that it cannot read is a problem, and
// costs only that line.
func Parse(text string, known Known) Parsed { return parse(split(text), known).withHeadedSides() }

func parse(lines []line, known Known) *parser {
	p := &parser{known: known}
	p.known.Squad = slices.Clone(known.Squad)
	for len(lines) > 0 && !p.stopped {
		if lines[0].quoted {
			p.quoted, lines = append(p.quoted, lines[0].number), lines[1:]
			continue
		}
		r, used := p.unwrap(lines)
		p.take(r, lines[0], used == len(lines))
		lines = lines[used:]
	}
	if n := len(p.quoted); n > 0 {
		p.Problems.Warn(p.quoted[0], "", fmt.Sprintf("quoted lines are not orders: %d from here on were not read", n),
			"Remove the > from any line that is meant.")
	}
	return p
}

var (
	signOff = regexp.MustCompile(`(?i)^(--|—|(all the |very )?best( wishes| regards| of luck)?|((kind|warm|kindest) )?regards|rgds|cheers|(many )?thanks|thank you|thx|ta|yours|sincerely|see you|good luck|take care|bye|ttfn|sent from|get outlook|on .* wrote:)(\PL.*)?$`)
	hello   = regexp.MustCompile(`(?i)^(hi|hello|hey|dear|hiya|(good )?(morning|afternoon|evening))\b`)
	person  = regexp.MustCompile(`^[-~] ?\pL+$|^(\p{Lu}[\pL'.-]* ?){1,3}$`)
)

// take applies a reading, or reports it. Around the orders there is courtesy,
// where only a line that reads cleanly counts as an order.
func (p *parser) take(r reading, l line, last bool) {
	around := p.signed || !p.begun || l.afterComment
	if r.fault == nil && (!p.signed || p.doubts(r) == 0) {
		r.apply()
		p.begun, p.afterFault = true, false
		return
	}
	if r.fault == nil {
		r = cut(0, l.text).because("", "it follows the signature, and names nobody known")
		r.fault.remedy = "If it is an order, check the name and put it above the signature."
	}
	switch {
	case signOff.MatchString(l.text):
		p.signed = p.begun
		p.PassedOver = append(p.PassedOver, l.number)
	case hello.MatchString(l.text), around && !p.orderLike(l):
		p.PassedOver = append(p.PassedOver, l.number)
	case p.signed, last && !p.orderLike(l) && person.MatchString(l.text):
		p.Problems.Warn(l.number, r.fault.rule, r.fault.message, r.fault.remedy)
	default:
		p.Problems.Fail(l.number, r.fault.rule, r.fault.message, r.fault.remedy)
		p.afterFault = true
	}
}

// orderLike reports whether a line is probably an attempt at an order: it has
// an order's first word or a slip for one, and a colon, a number or a player.
func (p *parser) orderLike(l line) bool {
	s := cut(0, l.text)
	_, exact := language.verb(s.word)
	_, slip := language.slip(s)
	return (exact || slip) && (s.colon || p.mentionsSquad(s.rest) || digit.MatchString(s.rest))
}

var digit = regexp.MustCompile(`\d`)
