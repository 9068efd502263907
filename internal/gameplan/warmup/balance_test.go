package warmup_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/form"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
	"github.com/postmatch/postmatch/internal/gameplan/stats"
	"github.com/postmatch/postmatch/internal/gameplan/stock"
	"github.com/postmatch/postmatch/internal/gameplan/warmup"
)

var model = engine.NewModel(rules.Default())

func read(tb testing.TB, text string) *plan.Plan {
	tb.Helper()
	p, problems := form.ReadPlan(text)
	if problems.Errors() > 0 {
		tb.Fatal(problems.In("plan"))
	}
	return p
}

func stockPlan(tb testing.TB, name string) *plan.Plan {
	text, _ := stock.Text(name)
	return read(tb, text)
}

// always is the balanced plan, but with the same calls on every down of one side.
func always(t *testing.T, side plan.Side, formation, calls string) *plan.Plan {
	p := stockPlan(t, "balanced")
	only := read(t, fmt.Sprintf("%d | ALL | 1234 | -20 to 20 | 1 to 99 | 1 to 99 | 0 to 75 | %s | %s | R", side.First(), formation, calls)).Situations
	if side == plan.Offence {
		p.Situations = append(only, p.Of(plan.Defence)...)
	} else {
		p.Situations = append(p.Of(plan.Offence), only...)
	}
	return p
}

func series(home, away *plan.Plan, games int) warmup.Series {
	return warmup.Series{Model: model, Coaches: [2]*engine.Coach{engine.NewCoach(home), engine.NewCoach(away)}, Games: games, Secret: dice.Seeded(1)}
}

func tally(s warmup.Series) *stats.Tally {
	t := new(stats.Tally)
	s.Play(0, s.Games, t)
	return t
}

func homeWins(t *stats.Tally) float64 { return float64(t.Wins[engine.Home]) / float64(t.Games) }

// These tests print the figures of docs/gameplan/engine.md when run with -v.

func TestNoOneCallWinsHalfItsGames(t *testing.T) {
	t.Parallel()
	balanced := stockPlan(t, "balanced")
	var most [2]float64
	var best [2]string
	try := func(side plan.Side, formation string, call playbook.Call, games int) float64 {
		wins := homeWins(tally(series(always(t, side, formation, call.String()), balanced, games)))
		if games > 1000 && wins > most[side] {
			most[side], best[side] = wins, formation+" "+call.String()
		}
		return wins
	}
	// A short series picks out the calls that need a long one.
	for _, call := range playbook.Plays {
		for f := range playbook.FieldGoalFormation {
			if try(plan.Offence, f.String(), call, 60) > 0.3 {
				try(plan.Offence, f.String(), call, 2000)
			}
		}
	}
	for _, call := range playbook.Defences {
		try(plan.Defence, "XPF", call, 2000)
	}
	for _, side := range plan.Sides {
		if t.Logf("the best one-call %s is %s, which wins %.1f%%", side, best[side], 100*most[side]); most[side] >= 0.45 {
			t.Error("that is too many")
		}
	}
}

func TestTheRightAnswerIsWorthFifteenPercent(t *testing.T) {
	t.Parallel()
	points := func(formation, plays, defences string) float64 {
		const games = 2000
		return float64(tally(series(always(t, plan.Offence, formation, plays), always(t, plan.Defence, "XPF", defences), games)).Points[engine.Home]) / games
	}
	for _, c := range []struct{ what, formation, plays, holds, yields string }{
		{"run defences hold runs", "I", "RL RI SW RW", "RD FD GL", "PD ZD WC"},
		{"a run defence holds a run", "A", "RT", "RD", "PD"},
		{"a run defence holds a sweep", "A", "SW", "RD", "ZD"},
		{"deep cover holds deep passes", "C", "DL DS QL DI", "WC ZD DD", "RD ND ZS"},
		{"deep cover holds a deep pass", "C", "DL", "WC", "RD"},
		{"draws and screens punish blitzes", "C", "DR DT SC OS", "MD FD ZS", "JB KB LB BZ"},
		{"a draw punishes a blitz", "A", "DR", "MD", "BZ"},
		{"a screen punishes a blitz", "A", "SC", "MD", "BZ"},
	} {
		held, yielded := points(c.formation, c.plays, c.holds), points(c.formation, c.plays, c.yields)
		t.Logf("%s: %s scores %.1f against %s, and %.1f against %s", c.what, c.plays, held, c.holds, yielded, c.yields)
		if held > 0.85*yielded {
			t.Errorf("it is not so that %s", c.what)
		}
	}
}

// firstSnap stops listening after a game's first play.
type firstSnap struct {
	heard bool
	stats.Results
	converted int
}

func (f *firstSnap) Play(p *engine.Play) {
	if !f.heard && p.Scrimmage() {
		f.Snaps, f.Yards = f.Snaps+1, f.Yards+p.Yards
		if p.Turnover() {
			f.Turnovers++
		}
		if stats.Converted(p) {
			f.converted++
		}
	}
	f.heard = true
}

// worth returns a play's yards on first down, with 45 off for a turnover, and
// its chance of making third and 1, in the last second of a game.
func worth(offence, defence *engine.Coach) [2]float64 {
	game, stream := engine.NewGame(model), dice.Seeded(1).Stream("snaps")
	match := &engine.Match{Teams: [2]engine.Team{{Coach: offence}, {Coach: defence}}}
	var snaps [2]firstSnap
	for i, at := range []engine.Position{{Down: 1, ToGo: 10}, {Down: 3, ToGo: 1}} {
		at.Clock, at.ToLine, at.Score = engine.Regulation-1, 70, [2]int{0, 5}
		for range 1500 {
			snaps[i].heard = false
			game.PlayFrom(at, match, stream, &snaps[i])
		}
	}
	return [2]float64{float64(snaps[0].Yards-45*snaps[0].Turnovers) / float64(snaps[0].Snaps), float64(snaps[1].converted) / float64(snaps[1].Snaps)}
}

// A play is good against a defence if it is in the best quarter of the runs, or
// of the passes, against it: for yards, or for making one yard. A defence is
// good against a play in the same way.
func TestEveryCallIsGoodAgainstSomething(t *testing.T) {
	t.Parallel()
	var table [playbook.Calls][playbook.Calls][2]float64
	var answers [playbook.Calls]*engine.Coach
	for _, d := range playbook.Defences {
		answers[d] = engine.NewCoach(always(t, plan.Defence, "X", d.String()))
	}
	for _, p := range playbook.Plays {
		offence := engine.NewCoach(always(t, plan.Offence, "A", p.String()))
		for _, d := range playbook.Defences {
			table[p][d] = worth(offence, answers[d])
		}
	}
	var idle []string
	judge := func(call playbook.Call, rivals, against []playbook.Call, value func(call, other playbook.Call, measure int) float64) {
		for _, other := range against {
			for measure := range 2 {
				better := slices.DeleteFunc(slices.Clone(rivals), func(r playbook.Call) bool { return value(r, other, measure) <= value(call, other, measure) })
				if 4*len(better) < len(rivals) {
					return
				}
			}
		}
		idle = append(idle, call.String())
	}
	for _, p := range playbook.Plays {
		kind := slices.DeleteFunc(slices.Clone(playbook.Plays), func(r playbook.Call) bool { return r.Play().Pass != p.Play().Pass })
		judge(p, kind, playbook.Defences, func(p, d playbook.Call, measure int) float64 { return table[p][d][measure] })
	}
	for _, d := range playbook.Defences {
		judge(d, playbook.Defences, playbook.Plays, func(d, p playbook.Call, measure int) float64 { return -table[p][d][measure] })
	}
	if len(idle) > 0 {
		t.Errorf("good against nothing: %s", strings.Join(idle, " "))
	}
}

func TestTheStockPlansAreAllWorthPlaying(t *testing.T) {
	t.Parallel()
	for _, name := range stock.Names() {
		wins := homeWins(tally(series(stockPlan(t, name), stockPlan(t, "balanced"), 10_000)))
		if t.Logf("stock:%s wins %.1f%% against stock:balanced", name, 100*wins); wins < 0.4 || wins > 0.6 {
			t.Error("that is one-sided")
		}
	}
}
