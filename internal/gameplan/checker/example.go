package checker

import (
	"fmt"
	"math"
	"math/bits"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// Example is a state that shows a finding.
type Example struct {
	Side      plan.Side          `json:"side"`
	Down      int                `json:"down"`
	ToGo      int                `json:"to_go"`
	ToLine    int                `json:"to_line"`
	Score     int                `json:"score"`
	Minute    int                `json:"minute"`
	Formation playbook.Formation `json:"formation"`
}

func exampleOf(side plan.Side, s plan.State) *Example {
	return &Example{side, s.Down, s.ToGo, s.ToLine, s.Score, s.Minute, s.Formation}
}

// State returns the example as the side's gameplan sees it.
func (e *Example) State() plan.State {
	return plan.State{Down: e.Down, ToGo: e.ToGo, ToLine: e.ToLine, Score: e.Score, Minute: e.Minute, Formation: e.Formation}
}

func (e *Example) String() string {
	text := fmt.Sprintf("%s and %d, %s from the goal line, %s, minute %d",
		english.Ordinal(e.Down), e.ToGo, english.Count(e.ToLine, "yard"), lead(e.Score), e.Minute)
	if e.Side == plan.Defence {
		text += ", against formation " + e.Formation.String()
	}
	return text
}

// usual is the state that examples keep as close to as they can.
var usual = plan.State{Down: 1, ToGo: plan.FirstDownYards, ToLine: 50, Score: 0, Minute: 10}

// mostUsual returns the state of the blocks that is nearest to the usual one.
// The blocks must be tight, as meet leaves them, and there must be one.
func mostUsual(blocks []block) plan.State {
	// A yard to go matters more than a yard of field, and a point more than a minute.
	weights := [plan.Columns]int{plan.Score: 4, plan.ToDown: 8, plan.ToLine: 1, plan.Time: 1}
	var wanted [plan.Columns]int
	for c := range plan.Columns {
		wanted[c] = usual.At(c)
	}
	best, least := 0, math.MaxInt
	for i := range blocks {
		b := &blocks[i]
		distance := b.firstDown() + int(b.formations.first())
		for c, s := range b.spans {
			distance += weights[c] * max(0, int(s.from)-wanted[c], wanted[c]-int(s.to))
		}
		if distance < least {
			best, least = i, distance
		}
	}
	b := &blocks[best]
	nearest := func(c plan.Column) int { return max(b.span(c).From, min(wanted[c], b.span(c).To)) }
	return plan.State{
		Down: b.firstDown(), Formation: b.formations.first(),
		Score: nearest(plan.Score), ToGo: nearest(plan.ToDown), ToLine: nearest(plan.ToLine), Minute: nearest(plan.Time),
	}
}

func (b *block) firstDown() int { return 1 + bits.TrailingZeros8(uint8(b.downs)) }
