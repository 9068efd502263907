package checker

import (
	"github.com/postmatch/postmatch/internal/gameplan/plan"
)

// survey is where the search of 2.4 ends, for all the states of one side.
type survey struct {
	plan  *plan.Plan
	side  plan.Side
	zones []plan.Zone
	uses  []*use
	// uncovered holds the states that no situation fits, but for kick formations.
	uncovered []block
}

// use is what becomes of one situation.
type use struct {
	*plan.Situation
	// fits holds its states, and wins those for which it is the first to fit.
	fits, wins []block
}

// surveyOf takes the situations in order out of each zone. Within a zone the
// codes have fixed values, so each situation is one block.
func surveyOf(p *plan.Plan, side plan.Side) *survey {
	s := &survey{plan: p, side: side, zones: p.Parameters.Zones(side)}
	situations := p.Of(side)
	for i := range situations {
		s.uses = append(s.uses, &use{Situation: &situations[i]})
	}
	var rest []block
	for _, z := range s.zones {
		zone := blockOfZone(z)
		rest = append(rest[:0], zone)
		for _, u := range s.uses {
			box := blockOf(p.Parameters.Box(u.Situation, z.Regime))
			if fit, ok := zone.meet(&box); ok {
				u.fits = append(u.fits, fit)
				rest = take(rest, &fit, func(part block) { u.wins = append(u.wins, part) })
			}
		}
		for _, b := range rest {
			if b.formations &= ordinary; b.formations != 0 {
				s.uncovered = append(s.uncovered, b)
			}
		}
	}
	return s
}

// within returns the parts of blocks that lie in a box.
func within(blocks []block, box *block) (parts []block) {
	for i := range blocks {
		if part, ok := blocks[i].meet(box); ok {
			parts = append(parts, part)
		}
	}
	return parts
}

// touches reports whether any of the blocks has a state in a box.
func touches(blocks []block, box *block) bool {
	for i := range blocks {
		if _, ok := blocks[i].meet(box); ok {
			return true
		}
	}
	return false
}
