// Package chart lays out Gameplan's drawings, in the units of their viewBoxes.
package chart

import (
	"slices"

	"github.com/postmatch/postmatch/internal/gameplan/plan"
)

// Patch is a rectangle of one down's states in which the same thing happens.
type Patch struct {
	ToGo, ToLine plan.Span
	Answer
}

// Answer is what a side does in a state. With no situation and no kick, it is a gap.
type Answer struct {
	Situation plan.Number
	// Decision is the offence's on fourth down (2.20).
	Decision plan.Decision
}

// Gap reports whether the default call is made (2.5).
func (a Answer) Gap() bool { return a == Answer{} }

// Coverage divides each down by what a side does at every distance and field
// position, given the score, the minute and the formation of a state.
func Coverage(p *plan.Plan, side plan.Side, s plan.State) (downs [4][]Patch) {
	index := plan.NewIndex(p, side)
	answer := func(s plan.State) (a Answer) {
		if side == plan.Offence && s.Down == 4 {
			a.Decision = p.Decide(s)
		}
		if a.Decision == plan.GoForIt {
			a.Situation = index.Find(&s)
		}
		return a
	}
	for s.Down = 1; s.Down <= 4; s.Down++ {
		var patches []Patch
		for s.ToLine = 1; s.ToLine <= plan.MostYards; s.ToLine++ {
			for _, run := range column(s, answer) {
				patches = extend(patches, run)
			}
		}
		downs[s.Down-1] = patches
	}
	return downs
}

// column returns the runs of distances at one field position. The last goes on
// through the distances that cannot arise there (2.14), so that it joins its neighbours.
func column(s plan.State, answer func(plan.State) Answer) (runs []Patch) {
	for s.ToGo = 1; s.ToGo <= s.ToLine; s.ToGo++ {
		a, last := answer(s), len(runs)-1
		if last >= 0 && runs[last].Answer == a {
			continue
		}
		if last >= 0 {
			runs[last].ToGo.To = s.ToGo - 1
		}
		runs = append(runs, Patch{plan.Span{From: s.ToGo, To: plan.MostYards}, plan.Span{From: s.ToLine, To: s.ToLine}, a})
	}
	return runs
}

// extend adds a run to the patch beside it that it matches in all the distances
// that can arise, or else begins a new one.
func extend(patches []Patch, run Patch) []Patch {
	i := slices.IndexFunc(patches, func(p Patch) bool {
		return p.Answer == run.Answer && p.ToLine.To+1 == run.ToLine.From && p.ToGo.From == run.ToGo.From &&
			min(p.ToGo.To, p.ToLine.To) == min(run.ToGo.To, p.ToLine.To)
	})
	if i < 0 {
		return append(patches, run)
	}
	patches[i].ToGo, patches[i].ToLine.To = run.ToGo, run.ToLine.To
	return patches
}

// Middle is a state in the patch that can arise, and that is drawn near its middle.
func (p Patch) Middle() (m struct{ ToGo, ToLine int }) {
	m.ToLine = (p.ToLine.From + p.ToLine.To + 1) / 2
	m.ToGo = min(m.ToLine, (p.ToGo.From+min(p.ToGo.To, max(p.ToGo.From, usualYards)))/2)
	if p.ToGo.Has(plan.FirstDownYards) && m.ToLine >= plan.FirstDownYards {
		m.ToGo = plan.FirstDownYards
	}
	return m
}
