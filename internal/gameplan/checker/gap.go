package checker

import (
	"slices"

	"github.com/postmatch/postmatch/internal/gameplan/plan"
)

// A side's gaps are told exactly in up to mostSentences, made of up to mostBlocks.
// Any more are summed up, a down at a time.
const (
	mostSentences = 6
	mostBlocks    = 18
	mostUnless    = 2
)

// gap is one sentence's worth of uncovered states.
type gap struct {
	// blocks differ only in the column varies.
	blocks  []block
	varies  plan.Column
	example plan.State
	// unless lists the situations that cover a corner of the blocks.
	unless []*use
	// partial says that the one block is only the bounds of scattered gaps.
	partial bool
}

// gaps merges the uncovered states. It grows the most usual one into as large a
// block as it can, and goes on with those that are left.
func (s *survey) gaps() (gaps []gap) {
	rest := slices.Clone(s.uncovered)
	for n := 0; len(rest) > 0 && n < mostBlocks; n++ {
		example := mostUsual(rest)
		grown, unless := s.around(example)
		if !join(gaps, grown, unless) {
			if len(gaps) == mostSentences {
				break
			}
			gaps = append(gaps, gap{blocks: []block{grown}, example: example, unless: unless})
		}
		rest = take(rest, &grown, func(block) {})
	}
	for down := 1; down <= 4; down++ {
		onDown := everything
		onDown.downs = plan.Downs(0).With(down)
		if scattered := within(rest, &onDown); scattered != nil {
			gaps = append(gaps, gap{blocks: []block{bounds(scattered)}, example: mostUsual(scattered), partial: true})
		}
	}
	return gaps
}

// around returns the gap around an uncovered state. A situation for some scores
// at some times would split it into many, so a few may be named as exceptions.
func (s *survey) around(seed plan.State) (grown block, unless []*use) {
	var walls, all []block
	for _, u := range s.uses {
		if all = append(all, u.fits...); !u.isCorner() {
			walls = append(walls, u.fits...)
		}
	}
	grown = grow(seed, walls)
	for _, u := range s.uses {
		if touches(u.fits, &grown) {
			unless = append(unless, u)
		}
	}
	if len(unless) > mostUnless {
		return grow(seed, all), nil
	}
	return grown, unless
}

func (u *use) isCorner() bool { return u.Score != plan.Score.Widest() && u.Time != plan.Time.Widest() }

// join adds a block to a gap from which it differs in one column, if there is one.
func join(gaps []gap, b block, unless []*use) bool {
	for i := range gaps {
		g := &gaps[i]
		for c := range plan.Columns {
			if (len(g.blocks) == 1 || c == g.varies) && *g.blocks[0].with(c, b.span(c).From, b.span(c).To) == b && slices.Equal(g.unless, unless) {
				g.blocks, g.varies = append(g.blocks, b), c
				slices.SortFunc(g.blocks, func(a, b block) int { return a.span(c).From - b.span(c).From })
				return true
			}
		}
	}
	return false
}

// grow widens an uncovered state in each direction until it would meet a
// wall. What a coach thinks of last goes first, so that it often drops
// out of the sentence.
func grow(seed plan.State, walls []block) block {
	b := block{formations: 1 << seed.Formation, downs: plan.Downs(0).With(seed.Down)}
	for c := range plan.Columns {
		b = *b.with(c, seed.At(c), seed.At(c))
	}
	for _, c := range []plan.Column{plan.Score, plan.Time, plan.ToLine, plan.ToDown} {
		b.spans[c] = everything.spans[c]
		for _, wall := range within(walls, &b) {
			if wall.span(c).To < seed.At(c) {
				b.spans[c].from = max(b.spans[c].from, wall.spans[c].to+1)
			} else {
				b.spans[c].to = min(b.spans[c].to, wall.spans[c].from-1)
			}
		}
	}
	b.formations = ordinary
	for _, wall := range within(walls, &b) {
		b.formations &^= wall.formations
	}
	b.downs = everything.downs
	for _, wall := range within(walls, &b) {
		b.downs &^= wall.downs
	}
	return b
}

// bounds returns the smallest block that holds them all.
func bounds(blocks []block) block {
	all := blocks[0]
	for _, b := range blocks {
		all.downs, all.formations = all.downs|b.downs, all.formations|b.formations
		for c, s := range b.spans {
			all.spans[c] = span{min(all.spans[c].from, s.from), max(all.spans[c].to, s.to)}
		}
	}
	return all
}
