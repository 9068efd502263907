package plan

import (
	"math/bits"

	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// Index finds what Plan.Find does for one side, by looking up each part of the
// state in a table of the boxes that hold it. The minute and the score settle a
// regime's urgency and kick, and the down and the yards to the line its stretch.
type Index struct {
	first     Number
	formation [playbook.Formations]fits
	moment    [LastMinute + 1][64]entry
	// place has a row for each kick and down, and toGo for each kick and stretch.
	place [cells]entry
	toGo  [cells]fits
}

// How many values each part of a regime has.
const kicks, stretches, urgencies = 2, 3, 3

// The tables' sizes are powers of two, which makes them the quickest to look up.
const (
	row   = 128
	rows  = 4 * row
	cells = kicks * rows
)

// fits has a bit for each of a side's situations.
type fits uint16

// entry also says where its regime begins in the next table.
type entry struct {
	fits fits
	next uint16
}

// NewIndex indexes one side of a plan.
func NewIndex(p *Plan, side Side) *Index {
	x := &Index{first: side.First()}
	var (
		down   [4]fits
		score  [2*MostScore + 1]fits
		minute [urgencies][LastMinute + 1]fits
		toLine [kicks][stretches][MostYards + 1]fits
	)
	for _, s := range p.Of(side) {
		mark := func(table []fits, holds func(int) bool) {
			for i := range table {
				if holds(i) {
					table[i] |= 1 << (s.Number - x.first)
				}
			}
		}
		for level := range stretches {
			for kick := range kicks {
				box := p.Parameters.Box(&s, Regime{Stretch: 1 + level, Urgency: level, LongKick: kick == 1})
				mark(x.toGo[kick*rows+level*row:][:MostYards+1], box.ToGo.Has)
				mark(toLine[kick][level][:], box.ToLine.Has)
				mark(minute[level][:], box.Minute.Has)
				mark(down[:], func(i int) bool { return box.Downs.Has(i + 1) })
				mark(score[:], func(i int) bool { return box.Score.Has(i - MostScore) })
				mark(x.formation[:], func(i int) bool { return box.Against.Has(playbook.Formation(i)) })
			}
		}
	}
	for m := range x.moment {
		for s := range score {
			r := p.Parameters.Regime(side, State{Minute: m, Score: s - MostScore})
			if x.moment[m][s].fits = minute[r.Urgency][m] & score[s]; r.LongKick {
				x.moment[m][s].next = rows
			}
		}
	}
	for d := range down {
		for yards := range MostYards + 1 {
			level := p.Parameters.Regime(side, State{Down: d + 1, ToLine: yards}).Stretch - 1
			for kick := range kicks {
				x.place[kick*rows+d*row+yards] = entry{down[d] & toLine[kick][level][yards], uint16(kick*rows + level*row)}
			}
		}
	}
	return x
}

// Find returns the number of the first situation that fits, or 0.
func (x *Index) Find(s *State) Number {
	moment := x.moment[s.Minute][s.Score+MostScore]
	place := x.place[uint(int(moment.next)+(s.Down-1)*row+s.ToLine)%cells]
	all := moment.fits & place.fits & x.toGo[uint(int(place.next)+s.ToGo)%cells] & x.formation[s.Formation]
	if all == 0 {
		return 0
	}
	return x.first + Number(bits.TrailingZeros16(uint16(all)))
}
