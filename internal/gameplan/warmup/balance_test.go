package warmup_test

import (
	"testing"

	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/stock"
)

// These tests print the figures of docs/gameplan/engine.md when run with -v.

func TestNoOneCallWinsHalfItsGames(t *testing.T) {
	t.Parallel()
	s := series(balanced, balanced, 0)
	for side, calls := range [...][]playbook.Call{plan.Offence: playbook.Plays, plan.Defence: playbook.Defences} {
		side, most, best := plan.Side(side), 0.0, ""
		for _, call := range calls {
			for _, formation := range likelyFormations(call) {
				s.Coaches[engine.Home] = engine.NewCoach(always(t, side, formation, call.String()))
				// A short series picks out the calls that need a long one.
				if s.Games = 50; homeWins(tally(s)) < 0.2 {
					continue
				}
				s.Games = 500
				if wins := homeWins(tally(s)); wins > most {
					most, best = wins, formation+" "+call.String()
				}
			}
		}
		if t.Logf("the best one-call %s is %s, which wins %.0f%%", side, best, 100*most); most >= 0.4 {
			t.Error("that is too many")
		}
	}
}

// likelyFormations has the strongest for each kind of play.
func likelyFormations(call playbook.Call) []string {
	switch {
	case call.IsDefence():
		return []string{"XPF"}
	case call.Play().Pass:
		return []string{"C", "D", "J", "L", "S"}
	}
	return []string{"G", "K", "U", "W"}
}

// These are the best that a search of all formations and calls has found.
func TestNoOneSituationRunsAwayWithTheGame(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		side             plan.Side
		formation, calls string
		most             float64
	}{
		{plan.Offence, "L", "OP SL", 0.5},
		{plan.Offence, "E", "CW SL SM OP", 0.65},
		{plan.Offence, "C", "DL DS QL DI", 0.5},
		{plan.Defence, "XPF", "LD ZS", 0.5},
		{plan.Defence, "XPF", "ND PD WC DD", 0.55},
	} {
		wins := homeWins(tally(series(always(t, c.side, c.formation, c.calls), balanced, 2000)))
		if t.Logf("%s %s on every down wins %.0f%%", c.formation, c.calls, 100*wins); wins > c.most {
			t.Error("that is too many")
		}
	}
}

func TestTheRightAnswerIsWorthFifteenPercent(t *testing.T) {
	t.Parallel()
	points := func(formation, plays, defences string) float64 {
		const games = 600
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

func TestTheStockPlansAreAllWorthPlaying(t *testing.T) {
	t.Parallel()
	for _, name := range stock.Names() {
		wins := homeWins(tally(series(stockPlan(t, name), balanced, 3000)))
		if t.Logf("stock:%s wins %.0f%% against stock:balanced", name, 100*wins); wins < 0.4 || wins > 0.6 {
			t.Error("that is one-sided")
		}
	}
}
