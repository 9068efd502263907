package chart

import (
	"slices"
	"testing"

	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/plan/plantest"
	"github.com/postmatch/postmatch/internal/gameplan/stats"
)

func TestMapShowsEachStateOnceAsThePlanPlaysIt(t *testing.T) {
	for seed := range uint64(6) {
		p, side := plantest.Random(seed), plan.Sides[seed%2]
		s := plan.State{Score: -int(seed), Minute: 11 * int(seed)}
		for i, patches := range Coverage(p, side, s) {
			s.Down = i + 1
			for s.ToLine = 1; s.ToLine <= plan.MostYards; s.ToLine++ {
				for s.ToGo = 1; s.ToGo <= s.ToLine; s.ToGo++ {
					want := Answer{Situation: p.Find(side, s)}
					if side == plan.Offence && s.Down == 4 && p.Decide(s) != plan.GoForIt {
						want = Answer{Decision: p.Decide(s)}
					}
					if got := drawnAt(patches, Spot(s)); !slices.Equal(got, []Answer{want}) {
						t.Fatalf("seed %d: %+v is drawn as %v, want %v", seed, s, got, want)
					}
				}
			}
			for _, patch := range patches {
				if m := patch.Middle(); m.ToGo > m.ToLine || !patch.ToGo.Has(m.ToGo) || !patch.ToLine.Has(m.ToLine) {
					t.Errorf("seed %d: the middle of %+v is %+v", seed, patch, m)
				}
			}
		}
	}
}

func drawnAt(patches []Patch, at Point) (answers []Answer) {
	for _, patch := range patches {
		if b := patch.Box(); b.X < at.X && at.X < b.X+b.Width && b.Y < at.Y && at.Y < b.Y+b.Height {
			answers = append(answers, patch.Answer)
		}
	}
	return answers
}

func TestTeamsDriveTowardsOppositeEnds(t *testing.T) {
	f := Drives(engine.Record{
		{Kind: engine.Kickoff, Drive: 1},
		{Kind: engine.Pass, Drive: 1, Down: 1, ToLine: 80, Yards: 80, Facts: engine.Touchdown},
		{Kind: engine.ExtraPoint, Drive: 1},
		{Kind: engine.NoPlay, Drive: 2, Ball: engine.Away, Culprit: engine.Away, Down: 1, ToLine: 80, FoulYards: 5},
		{Kind: engine.Run, Drive: 2, Ball: engine.Away, Down: 1, ToLine: 85, Yards: 10},
	})
	home, away := f.Lanes[0], f.Lanes[1]
	if want := []Gain{{Box{124, 22, 320, 11}, 1, Pass}}; !slices.Equal(home.Gains, want) || home.Ending != stats.EndTouchdown || home.Last != 1 || home.Label.X != 466 {
		t.Errorf("the home drive is %+v", home)
	}
	if want := []Gain{{Box{364, 40, 20, 5}, 3, Flag}, {Box{344, 37, 40, 11}, 4, Run}}; !slices.Equal(away.Gains, want) || away.Label.X != 22 {
		t.Errorf("the away drive is %+v", away)
	}
}
