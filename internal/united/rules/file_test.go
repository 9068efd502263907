package rules

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestAFileChangesOnlyWhatItGives(t *testing.T) {
	for file, change := range map[string]func(*Rules){
		"":                                  func(*Rules) {},
		"[cash]\nincome = 1":                func(r *Rules) { r.Cash.Income = 1 },
		"shots.wide = 0\nvps.win = 2":       func(r *Rules) { r.Shots.Wide, r.VPs.Win = 0, 2 },
		"shots.keeper = [0, 0.5, 1]":        func(r *Rules) { r.Shots.Keeper = []Fraction{0, 0.5, 1} },
		"market.stars = []":                 func(r *Rules) { r.Market.Stars = nil },
		"[traits.Old]\nageing_levels = 2":   func(r *Rules) { r.Traits["Old"] = Effect{AgeingLevels: 2} },
		"traits = { Old = { gpp = 1 } }":    func(r *Rules) { r.Traits["Old"] = Effect{GPP: 1} },
		"coaches = {}":                      func(*Rules) {},
		"[traits.Natural]\nretires = true":  func(r *Rules) { edit(r.Traits, "Natural", func(e *Effect) { e.Retires = true }) },
		"coaches.Motivator.gpp = 0":         func(r *Rules) { edit(r.Coaches, "Motivator", func(e *Effect) { e.GPP = 0 }) },
		`coaches."Defence coach".areas =[]`: func(r *Rules) { edit(r.Coaches, "Defence coach", func(e *Effect) { e.Areas = nil }) },
		"[[session]]\nleague = 1\nhardness = [1, 2, 3, 4, 5]": func(r *Rules) {
			r.Schedule = []Session{{League: 1, Hardness: []int{1, 2, 3, 4, 5}}}
		},
	} {
		want := Default()
		change(want)
		got, err := Load(file)
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Fatalf("%q: %v (-want +got):\n%s", file, err, diff)
		}
		back, err := Load(got.File())
		if diff := cmp.Diff(want, back, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Errorf("%q, written and read back: %v (-want +got):\n%s", file, err, diff)
		}
	}
}

func edit(effects map[string]Effect, name string, change func(*Effect)) {
	e := effects[name]
	change(&e)
	effects[name] = e
}

func TestALaterFileWins(t *testing.T) {
	r, err := Load("cash = { income = 1, scouting = 2 }", "cash.income = 3")
	if err != nil || r.Cash.Income != 3 || r.Cash.Scouting != 2 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestAWrongFileIsExplained(t *testing.T) {
	for file, want := range map[string]string{
		"\n[cash]\nincom = 1":                  "line 3: the rules have no key cash.incom;",
		"[cash\nincome = 1":                    "line 1: ",
		"[cash]\nincome = '100k'":              "line 2: this value must be whole pounds, such as 100_000",
		"shots.wide = '30%'":                   "line 1: this value must be a number, such as 0.5",
		"team.balance = 2.5":                   "line 1: this value must be a whole number",
		"players.ageing = 2":                   "line 1: this value must be a list in square brackets",
		"traits.Natural.retires = 'yes'":       "line 1: this value must be true or false",
		"shots.wide = 30":                      "shots.wide must be from 0 to 1, not 30",
		"shots.wide = nan":                     "shots.wide must be from 0 to 1",
		"shots.keeper = []":                    "shots.keeper needs at least one entry",
		"shots.sweeper = [0.5, 0.4]":           "shots.sweeper must not fall",
		"vps.draw = 0.3":                       "vps.draw must be whole halves",
		"discipline.points = [1, 2]":           "discipline.points needs five entries",
		"market.stars = [{ level = 11 }]":      "market.stars: price must be from £1k",
		"session = []":                         "the number of [[session]] tables must be from 1",
		"[[session]]\nknock_outs = ['Vase']":   `line 2: "Vase" is not one of`,
		"[[session]]\nknock_outs = ['League']": "session 1: knock_outs may name each of",
		"traits.natural.gpp = 1":               `traits has both "Natural" and "natural"`,
		"gpp.batch = 0\nleague.clubs = 3":      "gpp.batch must be from 1 to 99, not 0\nleague.clubs must be from 4 to 16, not 3",
	} {
		if r, err := Load(file); r != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestTheDefaultStopsFollowTheirFormula(t *testing.T) {
	r := Default()
	for divisor, table := range map[float64][]Fraction{14: r.Shots.Keeper, 20: r.Shots.Sweeper} {
		for level, got := range table {
			through := (1 - float64(min(level, 10))/divisor) * math.Pow(0.9, float64(max(0, level-10)))
			if math.Abs(float64(got)-(1-through)) > 1e-6 {
				t.Errorf("level/%v at level %d: got %f, want %f", divisor, level, got, 1-through)
			}
		}
	}
	if top := slices.Max(r.Shots.Keeper); r.KeeperSave(TopLevel) != top.Chance() || top >= 1 {
		t.Errorf("the best keeper saves %d in a million", r.KeeperSave(TopLevel))
	}
}
