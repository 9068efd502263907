package engine

import (
	"slices"

	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// Coach is a gameplan made ready to play. Any number of games can share one.
type Coach struct {
	plan    *plan.Plan
	indexes [2]*plan.Index
	menus   menus
}

// menus is by situation. The one at 0 is the offence's default call (2.5), which no reaction can change.
type menus [1 + 2*plan.PerSide]menu

// menu is a situation's different calls, and how likely each is.
type menu struct {
	weights, starts [plan.MostCalls]uint32
	// factors multiply a call's weight after a bad result and a good one.
	factors   [2]uint32
	calls     [plan.MostCalls]playbook.Call
	formation playbook.Formation
}

const (
	weightUnit = 1 << 8
	factorUnit = 1 << 12
	// swing is how many times its start a weight may rise or fall.
	swing = 4
)

// NewCoach prepares a plan. A code that a situation repeats adds up.
func NewCoach(p *plan.Plan) *Coach {
	c := &Coach{plan: p.Clone(), indexes: [2]*plan.Index{plan.NewIndex(p, plan.Offence), plan.NewIndex(p, plan.Defence)}}
	c.menus[0] = menuOf(&plan.Situation{Calls: []playbook.Call{playbook.Sweep}})
	for _, s := range p.Situations {
		c.menus[s.Number] = menuOf(&s)
	}
	return c
}

func menuOf(s *plan.Situation) menu {
	tenths := uint32(10 + s.Reaction.Tenths())
	m := menu{formation: s.Formation, factors: [2]uint32{factorUnit * 10 / tenths, factorUnit * tenths / 10}}
	for place, call := range s.Calls {
		first := slices.Index(s.Calls, call)
		m.calls[first] = call
		m.starts[first] += uint32(s.Reaction.Weight(place)) * weightUnit
	}
	m.weights = m.starts
	return m
}

// pick chooses a place by the weights, with a roll of 16 bits (2.19).
func (m *menu) pick(roll int) uint8 {
	a, b := m.weights[0], m.weights[0]+m.weights[1]
	c := b + m.weights[2]
	past := uint32(roll)*(c+m.weights[3])>>16 + 1
	// Each difference that wraps round adds 1, with no branch to mispredict.
	return uint8((a-past)>>31+(b-past)>>31+(c-past)>>31) % plan.MostCalls
}

// react raises the chance of a call whose verdict is 1, and lowers it for 0 (2.3).
func (m *menu) react(place, verdict uint8) {
	place %= plan.MostCalls
	weight := (m.weights[place]*m.factors[verdict&1] + factorUnit/2) / factorUnit
	m.weights[place] = max(m.starts[place]/swing, min(m.starts[place]*swing, weight))
}
