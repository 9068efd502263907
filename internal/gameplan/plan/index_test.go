package plan_test

import (
	"math/rand/v2"
	"testing"

	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/plan/plantest"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

func TestIndexFindsWhatThePlanDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(60) {
		p := plantest.Random(seed)
		for _, side := range plan.Sides {
			index := plan.NewIndex(p, side)
			for range 2000 {
				s := at(1+r.IntN(4), 1+r.IntN(1+r.IntN(99)), 1+r.IntN(99), r.IntN(45)-22, r.IntN(77))
				s.Formation = playbook.Formation(r.IntN(int(playbook.Formations)))
				if got, want := index.Find(&s), p.Find(side, s); got != want {
					t.Fatalf("seed %d, %s, %+v: the index finds %d, want %d", seed, side, s, got, want)
				}
			}
		}
	}
}

func TestIndexAllocatesNothing(t *testing.T) {
	index, s := plan.NewIndex(plantest.Random(1), plan.Offence), at(1, 10, 80, 0, 0)
	if n := testing.AllocsPerRun(10, func() { index.Find(&s) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestZonesHoldEachStateOnceWithItsRegime(t *testing.T) {
	const states = 4 * plan.MostYards * (plan.Overtime*(2*plan.MostScore+1) + plan.LastMinute + 1 - plan.Overtime)
	for seed := range uint64(4) {
		parameters, side := plantest.Random(seed).Parameters, plan.Sides[seed%2]
		var seen [5][plan.MostYards + 1][2*plan.MostScore + 1][plan.LastMinute + 1]bool
		count := 0
		for _, z := range parameters.Zones(side) {
			for toLine := z.ToLine.From; toLine <= z.ToLine.To; toLine++ {
				for score := z.Score.From; score <= z.Score.To; score++ {
					for minute := z.Minute.From; minute <= z.Minute.To; minute++ {
						s, mark := at(z.Down, 1, toLine, score, minute), &seen[z.Down][toLine][score+plan.MostScore][minute]
						if *mark || parameters.Regime(side, s) != z.Regime {
							t.Fatalf("seed %d: %+v does not belong in %+v", seed, s, z)
						}
						*mark, count = true, count+1
					}
				}
			}
		}
		if count != states {
			t.Errorf("seed %d: %d states, want %d", seed, count, states)
		}
	}
}
