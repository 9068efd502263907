package plan

import (
	"math/bits"

	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// Index finds what Plan.Find does for one side, by looking up each part of the
// state in a table of the boxes that hold it.
type Index struct {
	parameters Parameters
	side       Side
	down       [5]fits
	score      [2*MostScore + 1]fits
	formation  [playbook.Formations]fits
	// The yards depend on the regime's stretch and kick, and the minute on its urgency.
	toGo, toLine [3][2][MostYards + 1]fits
	minute       [3][LastMinute + 1]fits
}

// fits has a bit for each of a side's situations.
type fits uint16

// NewIndex indexes one side of a plan.
func NewIndex(p *Plan, side Side) *Index {
	x := &Index{parameters: p.Parameters, side: side}
	for _, s := range p.Of(side) {
		mark := func(table []fits, holds func(int) bool) {
			for i := range table {
				if holds(i) {
					table[i] |= 1 << (s.Number - side.First())
				}
			}
		}
		for level := range 3 {
			for kick := range 2 {
				box := p.Parameters.Box(&s, Regime{Stretch: 1 + level, Urgency: level, LongKick: kick == 1})
				mark(x.toGo[level][kick][:], box.ToGo.Has)
				mark(x.toLine[level][kick][:], box.ToLine.Has)
				mark(x.minute[level][:], box.Minute.Has)
				mark(x.down[1:], func(i int) bool { return box.Downs.Has(i + 1) })
				mark(x.score[:], func(i int) bool { return box.Score.Has(i - MostScore) })
				mark(x.formation[:], func(i int) bool { return box.Against.Has(playbook.Formation(i)) })
			}
		}
	}
	return x
}

// Find returns the number of the first situation that fits, or 0.
func (x *Index) Find(s *State) Number {
	r, kick := x.parameters.Regime(x.side, *s), 0
	if r.LongKick {
		kick = 1
	}
	all := x.down[s.Down] & x.score[s.Score+MostScore] & x.formation[s.Formation] &
		x.toGo[r.Stretch-1][kick][s.ToGo] & x.toLine[r.Stretch-1][kick][s.ToLine] & x.minute[r.Urgency][s.Minute]
	if all == 0 {
		return 0
	}
	return x.side.First() + Number(bits.TrailingZeros16(uint16(all)))
}
