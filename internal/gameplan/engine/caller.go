package engine

import (
	"slices"

	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// Coach is a gameplan made ready to play. Any number of games can share one.
type Coach struct {
	plan    *plan.Plan
	indexes [2]*plan.Index
	// options is by situation, from 1.
	options [1 + 2*plan.PerSide]options
	weights [1 + 2*plan.PerSide]weights
}

// options are a situation's different calls.
type options struct {
	formation playbook.Formation
	calls     [plan.MostCalls]playbook.Call
	// factors multiply a call's weight after a bad result and a good one.
	factors [2]int32
}

type weights [plan.MostCalls]int32

const (
	weightUnit = 1 << 8
	factorUnit = 1 << 12
	// swing is how many times its start a weight may rise or fall.
	swing = 4
)

// NewCoach prepares a plan. A code that a situation repeats adds up.
func NewCoach(p *plan.Plan) *Coach {
	c := &Coach{plan: p.Clone(), indexes: [2]*plan.Index{plan.NewIndex(p, plan.Offence), plan.NewIndex(p, plan.Defence)}}
	for _, s := range p.Situations {
		tenths := int32(10 + s.Reaction.Tenths())
		o := options{formation: s.Formation, factors: [2]int32{factorUnit * 10 / tenths, factorUnit * tenths / 10}}
		for place, call := range s.Calls {
			first := slices.Index(s.Calls, call)
			o.calls[first] = call
			c.weights[s.Number][first] += int32(s.Reaction.Weight(place)) * weightUnit
		}
		c.options[s.Number] = o
	}
	return c
}

// caller is a coach in the course of one game.
type caller struct {
	*Coach
	now [1 + 2*plan.PerSide]weights
	// habits says how often each call has been made of late, and snaps counts each side's.
	habits [playbook.Calls]habit
	snaps  [2]int32
	fakes  rules.Edge
}

// choice is a call, and where in the plan it came from.
type choice struct {
	situation plan.Number
	place     uint8
	call      playbook.Call
}

// pick chooses among a situation's calls by their weights (2.19).
func (c *caller) pick(situation plan.Number, r *rolls) choice {
	w := &c.now[situation]
	roll := int32(r.below(int(w[0] + w[1] + w[2] + w[3])))
	// Each difference that is negative adds 1, with no branch to mispredict.
	place := uint8(uint32(w[0]-1-roll)>>31 + uint32(w[0]+w[1]-1-roll)>>31 + uint32(w[0]+w[1]+w[2]-1-roll)>>31)
	return choice{situation, place, c.options[situation].calls[place]}
}

// react raises the chance of a call that went well, or lowers it (2.3).
func (c *caller) react(made choice, good bool) {
	verdict := 0
	if good {
		verdict = 1
	}
	start, now := c.weights[made.situation][made.place], &c.now[made.situation][made.place]
	*now = max(start/swing, min(start*swing, (*now*c.options[made.situation].factors[verdict]+factorUnit/2)/factorUnit))
}

// habit is a call's share of its side's recent snaps, as of the last time that it was made.
type habit struct{ share, snap int32 }

const (
	shareUnit = 100 << 8
	// memory is about how many snaps an opponent has in mind.
	memory = 16
)

// fading holds what is left of a share after each number of snaps.
var fading = func() (left [4 * memory]int32) {
	left[0] = factorUnit
	for i := 1; i < len(left); i++ {
		left[i] = left[i-1] * (memory - 1) / memory
	}
	return left
}()

// use notes a call, and returns the percentage of recent snaps that it already had.
func (c *caller) use(side plan.Side, call playbook.Call) int {
	c.snaps[side]++
	h := &c.habits[call]
	share := h.share * fading[min(c.snaps[side]-h.snap, int32(len(fading)-1))] / factorUnit
	*h = habit{share + shareUnit/memory, c.snaps[side]}
	return int(share >> 8)
}
