package checker

import (
	"math/bits"

	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// formations has a bit for each formation.
type formations uint32

const (
	anyFormation formations = 1<<playbook.Formations - 1
	kicks        formations = 1<<playbook.FieldGoalFormation | 1<<playbook.PuntFormation
	ordinary                = anyFormation &^ kicks
)

func formationsOf(against plan.Against) (set formations) {
	for f := range playbook.Formations {
		if against.Has(f) {
			set |= 1 << f
		}
	}
	return set
}

func (set formations) first() playbook.Formation {
	return playbook.Formation(bits.TrailingZeros32(uint32(set)))
}

// span is a small plan.Span, since a tangled plan is cut into many thousands.
type span struct{ from, to int8 }

func spanOf(s plan.Span) span { return span{int8(s.From), int8(s.To)} }

// block is a plan.Box that can be cut and compared. It stands for those of its
// states whose yards to go are within their yards to the line (2.14).
type block struct {
	spans      [plan.Columns]span
	formations formations
	downs      plan.Downs
}

var everything = block{
	spans:      [plan.Columns]span{{-plan.MostScore, plan.MostScore}, {1, plan.MostYards}, {1, plan.MostYards}, {0, plan.LastMinute}},
	formations: anyFormation,
	downs:      plan.Downs(0).With(1).With(2).With(3).With(4),
}

func blockOf(box plan.Box) block {
	return block{[plan.Columns]span{spanOf(box.Score), spanOf(box.ToGo), spanOf(box.ToLine), spanOf(box.Minute)}, formationsOf(box.Against), box.Downs}
}

// blockOfZone is tight, and has kick formations only on fourth down (2.17).
func blockOfZone(z plan.Zone) block {
	b := block{[plan.Columns]span{spanOf(z.Score), {1, int8(z.ToLine.To)}, spanOf(z.ToLine), spanOf(z.Minute)}, ordinary, plan.Downs(0).With(z.Down)}
	if z.Down == 4 {
		b.formations = anyFormation
	}
	return b
}

// meet returns the states in both blocks, with every span as short as it can be.
func (b *block) meet(other *block) (both block, ok bool) {
	both.downs, both.formations = b.downs&other.downs, b.formations&other.formations
	if both.downs == 0 || both.formations == 0 {
		return both, false
	}
	for c := range plan.Columns {
		s := span{max(b.spans[c].from, other.spans[c].from), min(b.spans[c].to, other.spans[c].to)}
		if both.spans[c] = s; s.from > s.to {
			return both, false
		}
	}
	toGo, toLine := &both.spans[plan.ToDown], &both.spans[plan.ToLine]
	toGo.to, toLine.from = min(toGo.to, toLine.to), max(toLine.from, toGo.from)
	return both, toGo.from <= toGo.to
}

func (b *block) span(c plan.Column) plan.Span {
	return plan.Span{From: int(b.spans[c].from), To: int(b.spans[c].to)}
}

// with returns the block with another span in one column.
func (b block) with(c plan.Column, from, to int) *block {
	b.spans[c] = span{int8(from), int8(to)}
	return &b
}

// only returns the block with none but these formations.
func (b block) only(set formations) *block {
	b.formations &= set
	return &b
}

// appendOutside appends blocks that hold, once each, the states of b that are
// outside a part of it. The block has one down.
func (b block) appendOutside(blocks []block, part *block) []block {
	keep := func(piece *block) {
		if tight, ok := piece.meet(&everything); ok {
			blocks = append(blocks, tight)
		}
	}
	for c := range plan.Columns {
		keep(b.with(c, b.span(c).From, part.span(c).From-1))
		keep(b.with(c, part.span(c).To+1, b.span(c).To))
		b.spans[c] = part.spans[c]
	}
	keep(b.only(^part.formations))
	return blocks
}

// take removes a box's states from disjoint blocks. It calls taken with each
// part that it removes, and returns the rest in the same storage.
func take(blocks []block, box *block, taken func(part block)) []block {
	for i := len(blocks) - 1; i >= 0; i-- {
		if part, ok := blocks[i].meet(box); ok {
			whole, last := blocks[i], len(blocks)-1
			blocks[i] = blocks[last]
			blocks = whole.appendOutside(blocks[:last], &part)
			taken(part)
		}
	}
	return blocks
}
