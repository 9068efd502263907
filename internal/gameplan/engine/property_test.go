package engine_test

import (
	"testing"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/plan/plantest"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// wild makes the rare things common.
const wild = `
[run]
loss = 60
[pass]
interception = 1200
[turnovers]
run_fumble = 1500
catch_fumble = 1500
[kicks]
punt_blocked = 1500
punt_long = 3000
punt_fumble = 2000
kickoff_fumble = 2000
field_goal_blocked = 2000
`

// eachRandomGame plays games between random plans and teams, under the default rules and wild ones.
func eachRandomGame(t *testing.T, check func(plans [2]*plan.Plan, plays engine.Record, score [2]int)) {
	t.Parallel()
	usual := rules.Default()
	odd, err := rules.Load(wild)
	if err != nil {
		t.Fatal(err)
	}
	for i := range odd.Fouls {
		odd.Fouls[i].Chance *= 4
	}
	games, d := [2]*engine.Game{engine.NewGame(engine.NewModel(usual)), engine.NewGame(engine.NewModel(odd))}, dice.Seeded(1).Stream("games")
	var plays engine.Record
	for seed := range uint64(100) {
		plans := [2]*plan.Plan{plantest.Random(seed), plantest.Random(seed + 1000)}
		m := engine.Match{MustWin: seed%2 == 0, HomeAdvantage: seed%3 == 0}
		for end := range m.Teams {
			team := &m.Teams[end]
			team.Coach, team.Front = engine.NewCoach(plans[end]), playbook.Front(d.Below(3))
			team.Strengths[d.Below(int(playbook.Categories))], team.Training[d.Below(playbook.Calls)], team.Keys[d.Below(playbook.Calls)] = d.Below(20), 3, 3
		}
		for n := range 20 {
			plays = plays[:0]
			score := games[n%2].Play(&m, d, &plays)
			if m.MustWin && score[home] == score[away] {
				t.Error("a playoff is tied")
			}
			if check(plans, plays, score); t.Failed() {
				t.Fatalf("in game %d of seed %d", n, seed)
			}
		}
	}
}

func TestTheClockNeverRunsBack(t *testing.T) {
	const quarter = engine.Regulation / 4
	eachRandomGame(t, func(_ [2]*plan.Plan, plays engine.Record, _ [2]int) {
		var last engine.Play
		var timeouts [4][2]int
		for _, p := range plays {
			if p.Clock < last.Clock || p.Quarter < last.Quarter || p.Clock < (p.Quarter-1)*quarter || p.Clock > p.Quarter*quarter {
				t.Errorf("%+v follows %+v", p, last)
			}
			if isTry := p.Down == 0 && p.Kind != engine.Kickoff; p.Clock == p.Quarter*quarter && !isTry && !p.Facts.Has(engine.Untimed) {
				t.Errorf("there is no time for %+v", p)
			}
			for end, called := range p.Timeout {
				if used := &timeouts[min(3, (p.Quarter-1)/2)][end]; called {
					if *used++; *used > 3 {
						t.Errorf("a fourth time-out before %+v", p)
					}
				}
			}
			if p.Quarter == 3 && last.Quarter == 2 && (p.Kind != engine.Kickoff || p.Ball == plays[0].Ball) {
				t.Errorf("the second half opens with %+v", p)
			}
			last = p
		}
		if last.Quarter < 4 {
			t.Errorf("the game ends with %+v", last)
		}
	})
}

func TestTheBallStaysOnTheField(t *testing.T) {
	eachRandomGame(t, func(_ [2]*plan.Plan, plays engine.Record, _ [2]int) {
		for _, p := range plays {
			if end := p.ToLine - p.Yards; p.ToLine < 1 || p.ToLine > 99 || end < 0 || end > 100 || p.Down > 4 || p.Down > 0 && (p.ToGo < 1 || p.ToGo > p.ToLine) {
				t.Errorf("%+v", p)
			}
		}
	})
}

// Each down follows from the last, as a referee would have it.
func TestDownsFollowFromThePlays(t *testing.T) {
	eachRandomGame(t, func(_ [2]*plan.Plan, plays engine.Record, _ [2]int) {
		for i, p := range plays[:len(plays)-1] {
			next := plays[i+1]
			if !p.Scrimmage() || p.Turnover() || p.Facts.Has(engine.Penalty) || next.Down == 0 {
				continue
			}
			due := engine.Play{Ball: p.Ball, Down: p.Down + 1, ToGo: p.ToGo - p.Yards, ToLine: p.ToLine - p.Yards}
			if due.ToGo <= 0 {
				due.Down, due.ToGo = 1, min(10, due.ToLine)
			} else if due.Down > 4 {
				due = engine.Play{Ball: p.Ball.Other(), Down: 1, ToGo: min(10, 100-due.ToLine), ToLine: 100 - due.ToLine}
			}
			want(t, "after "+snap(p), snap(next), snap(due))
			want(t, "the same drive", next.Drive == p.Drive, next.Ball == p.Ball)
		}
	})
}

func TestTheScoreIsTheSumOfTheScoringPlays(t *testing.T) {
	eachRandomGame(t, func(_ [2]*plan.Plan, plays engine.Record, final [2]int) {
		var score [2]int
		for i, p := range plays {
			switch good := p.Facts.Has(engine.Good); {
			case p.Facts.Has(engine.Touchdown):
				score[p.Scorer] += 6
				want(t, "a try follows", i+1 < len(plays) && plays[i+1].Down == 0 && plays[i+1].ToLine == 2 && plays[i+1].Ball == p.Scorer, p.Quarter <= 4)
			case p.Facts.Has(engine.Safety):
				score[p.Ball.Other()] += 2
			case good && p.Kind == engine.FieldGoal:
				score[p.Ball] += 3
			case good && p.Kind == engine.ExtraPoint:
				score[p.Ball]++
			case good:
				score[p.Ball] += 2
			}
			want(t, "score", p.Score, score)
			if p.Quarter > 4 && i+1 < len(plays) && score[home] != score[away] {
				t.Error("overtime goes on after a score")
			}
		}
		want(t, "final score", final, score)
	})
}

type counter int

func (c *counter) Play(*engine.Play) { *c++ }

func TestAGameAllocatesNothing(t *testing.T) {
	p, plays := newPitch(t, plain, plain, wild), new(counter)
	// The count is the whole process's, rounded down, so many runs hide the runtime's own.
	want(t, "allocations", testing.AllocsPerRun(100, func() {
		for range 20 {
			p.game.Play(&p.Match, p.stream, plays)
		}
	}), 0)
}
