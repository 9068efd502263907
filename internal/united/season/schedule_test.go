package season

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// begun is a first season of clubs in these divisions, one entry a club.
func begun(r *rules.Rules, divisions []int) *state.League {
	l := &state.League{Rules: rules.Stored{Rules: r}}
	var order []game.ClubID
	for i, division := range divisions {
		order = append(order, game.ClubID(i+1))
		l.Clubs = append(l.Clubs, &state.Club{ID: order[i], Division: division})
	}
	Begin(l, 1, order, dice.Seeded(1))
	return l
}

// played is a whole season of divisions of these sizes, with random results.
func played(r *rules.Rules, sizes ...int) *state.League {
	var divisions []int
	for i, size := range sizes {
		divisions = append(divisions, slices.Repeat([]int{i + 1}, size)...)
	}
	l, d := begun(r, divisions), dice.Seeded(1).Stream("results")
	s := &l.Season
	for session := 1; session <= s.Sessions; session++ {
		for _, f := range s.Fixtures {
			if f.Session == session {
				f.Result = &state.Result{Result: match.Result{FullTime: match.Score{d.Below(4), d.Below(4)}}}
				if f.Decides() {
					f.Result.Through = dice.Pick(d, f.Clubs[:])
				}
			}
		}
		Advance(s, dice.Seeded(1))
	}
	return l
}

func everySize() (all [][]int) {
	for divisions := 1; divisions <= rules.MostDivisions; divisions++ {
		for clubs := rules.LeastClubs; clubs <= rules.MostClubs; clubs++ {
			all = append(all, slices.Repeat([]int{clubs}, divisions))
		}
	}
	for upper := rules.LeastClubs; upper <= rules.MostClubs; upper++ {
		for lower := rules.LeastClubs; lower <= rules.MostClubs; lower++ {
			all = append(all, []int{upper, lower})
		}
	}
	return append(all, []int{10, 10, 9}, []int{10, 9, 8, 5}, []int{4, 5, 4, 4}, []int{4, 16, 7, 12, 5, 10})
}

func TestEverySizeOfLeaguePlaysAWholeSeason(t *testing.T) {
	r := rules.Default()
	for _, sizes := range everySize() {
		t.Run(fmt.Sprint(sizes), func(t *testing.T) {
			l := played(r, sizes...)
			eachPairMeetsHomeAndAway(t, &l.Season, sizes)
			noClubIsOverbooked(t, &l.Season)
			for _, cup := range l.Season.Cups {
				if cup.Winner == 0 {
					t.Errorf("the %s has no winner", cup.Competition)
				}
			}
			if l.Season.Cup(rules.Cup) == nil || l.Season.Cup(rules.SuperCup) == nil {
				t.Error("the Cup or the SuperCup is not held")
			}
			Promote(l)
			after := make([]int, len(sizes))
			for _, club := range l.Clubs {
				after[club.Division-1]++
			}
			if !slices.Equal(after, sizes) {
				t.Errorf("after promotion the divisions have %v", after)
			}
		})
	}
}

func eachPairMeetsHomeAndAway(t *testing.T, s *state.Season, sizes []int) {
	met, want := map[[2]game.ClubID]bool{}, 0
	for _, f := range s.Fixtures {
		if f.Result == nil {
			t.Fatalf("%s was never played", f.Label(1))
		}
		if f.Competition != rules.League {
			continue
		}
		if home, away := f.Clubs[0], f.Clubs[1]; met[f.Clubs] || home == away || s.DivisionOf(home) != f.Division || s.DivisionOf(away) != f.Division {
			t.Fatalf("%s should not be played", f.Label(1))
		}
		met[f.Clubs] = true
	}
	for _, size := range sizes {
		want += size * (size - 1)
	}
	if len(met) != want {
		t.Errorf("there are %d league matches, want %d", len(met), want)
	}
}

// noClubIsOverbooked allows one match of each cup a session, and one league
// match at each end.
func noClubIsOverbooked(t *testing.T, s *state.Season) {
	type booking struct {
		club        game.ClubID
		session     int
		competition rules.Competition
		leagueAway  bool
	}
	booked := map[booking]bool{}
	for _, f := range s.Fixtures {
		for _, end := range match.Ends {
			b := booking{f.Clubs[end], f.Session, f.Competition, f.Competition == rules.League && end == match.Away}
			if booked[b] {
				t.Fatalf("twice: %+v", b)
			}
			booked[b] = true
		}
	}
}

func TestThirtyClubsPlayTheMasterSchedule(t *testing.T) {
	s := &played(rules.Default(), 10, 10, 10).Season
	got := make([]map[string]int, s.Sessions)
	for _, f := range s.Fixtures {
		if got[f.Session-1] == nil {
			got[f.Session-1] = map[string]int{}
		}
		if f.Competition == rules.League {
			got[f.Session-1]["League"]++
		} else {
			got[f.Session-1][s.Stage(f)]++
		}
	}
	want := []map[string]int{
		{"League": 30, "SuperCup quarter-final, first leg": 4},
		{"League": 30, "Cup round 1": 14},
		{"League": 30, "Shield round 1": 6, "SuperCup quarter-final, second leg": 4},
		{"League": 30, "Cup round 2": 8},
		{"League": 30, "Shield quarter-final": 4, "Bowl quarter-final": 4, "SuperCup semi-final, first leg": 2},
		{"League": 30, "Cup quarter-final": 4},
		{"League": 30, "Shield semi-final": 2, "Bowl semi-final": 2, "SuperCup semi-final, second leg": 2},
		{"League": 30, "Cup semi-final": 2},
		{"League": 15, "Shield final": 1, "Bowl final": 1, "SuperCup final, first leg": 1},
		{"League": 15, "Cup final": 1, "SuperCup final, second leg": 1},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	for cup, round := range map[rules.Competition]int{rules.Shield: 1, rules.Bowl: 2} {
		_, losers := Survivors(s, s.Cup(rules.Cup), round)
		if slices.Sort(losers); !slices.Equal(entrants(s, cup), losers) {
			t.Errorf("the %s has %v, but the losers of Cup round %d are %v", cup, entrants(s, cup), round, losers)
		}
	}
}

func entrants(s *state.Season, cup rules.Competition) []game.ClubID {
	clubs := slices.Clone(s.Cup(cup).Rounds[0].Byes)
	for _, f := range s.Fixtures {
		if f.Competition == cup && f.Round == 1 && f.Decides() {
			clubs = append(clubs, f.Clubs[:]...)
		}
	}
	slices.Sort(clubs)
	return clubs
}

func TestAFirstSuperCupTakesDivisionOneWhereverItIsListed(t *testing.T) {
	l := begun(rules.Default(), slices.Concat(slices.Repeat([]int{2}, 10), slices.Repeat([]int{1}, 10)))
	if got, want := entrants(&l.Season, rules.SuperCup), []game.ClubID{11, 12, 13, 14, 15, 16, 17, 18}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACupThatTheRulesLeaveOutIsNotHeld(t *testing.T) {
	for left, want := range map[rules.Competition][]rules.Competition{
		rules.Cup:      {rules.SuperCup}, // the Shield and Bowl have no entrants
		rules.Shield:   {rules.Cup, rules.Bowl, rules.SuperCup},
		rules.SuperCup: {rules.Cup, rules.Shield, rules.Bowl},
	} {
		r := rules.Default()
		for i := range r.Schedule {
			r.Schedule[i].KnockOuts = slices.DeleteFunc(r.Schedule[i].KnockOuts, func(cup rules.Competition) bool { return cup == left })
		}
		for _, sizes := range [][]int{{10, 10, 10}, {6, 6}} {
			var got []rules.Competition
			for _, cup := range played(r, sizes...).Season.Cups {
				got = append(got, cup.Competition)
			}
			if !slices.Equal(got, want) {
				t.Errorf("%v without the %s has %v, want %v", sizes, left, got, want)
			}
		}
	}
}
