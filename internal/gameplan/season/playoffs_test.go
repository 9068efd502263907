package season

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/postmatch/postmatch/internal/game"
)

func played(a Alignment, seed, weeks int) Season {
	d := stream(seed)
	s := New(a, 1, nil, d)
	play(&s, 1, weeks, d)
	return s
}

func TestOnlyByesAreIdleAfterTheRegularSeason(t *testing.T) {
	idle := map[int][]int{24: {6, 0, 0, 0}, 30: {6, 2, 2, 0}, 32: {4, 0, 0, 0}}
	eachSize(t, func(t *testing.T, a Alignment) {
		for seed := range 15 {
			s := played(a, seed, LastWeek)
			for i, want := range idle[len(s.Coin)] {
				games, busy := s.Week(wildCardWeek+i), map[game.ClubID]bool{}
				for _, g := range games {
					busy[g.Home], busy[g.Away] = true, true
					if g.Neutral != (g.Week == LastWeek) || g.Round == "" {
						t.Errorf("seed %d: %+v", seed, g)
					}
				}
				if len(busy) != 2*len(games) || len(s.Coin)-len(busy) != want {
					t.Errorf("seed %d, week %d: %d teams in %d games", seed, wildCardWeek+i, len(busy), len(games))
				}
			}
		}
	})
}

func TestThePlayoffsReseedEachRound(t *testing.T) {
	eachSize(t, func(t *testing.T, a Alignment) {
		for seed := range 15 {
			s := played(a, seed, LastWeek)
			var champions pair
			for c, table := range s.Standings().Conferences {
				alive := teamsOf(table.Seeds)[:map[int]int{24: 5, 30: 5, 32: 6}[len(s.Coin)]]
				for i, byes := range []int{8 - len(alive), 0, 0} {
					rest := slices.Clone(alive[byes:])
					for _, g := range s.Week(wildCardWeek + i) {
						if g.Competition != Playoff || g.Bracket != table.Name {
							continue
						}
						if g.Home != rest[0] || g.Away != rest[len(rest)-1] {
							t.Fatalf("seed %d: %+v from %v", seed, g, rest)
						}
						_, loser := g.Outcome()
						rest, alive = rest[1:len(rest)-1], slices.DeleteFunc(alive, func(id game.ClubID) bool { return id == loser })
					}
				}
				if champions[c] = alive[0]; len(alive) != 1 {
					t.Fatalf("seed %d: %v are unbeaten", seed, alive)
				}
			}
			if g := s.Week(LastWeek)[0]; g.Round != Final || g.Competition != Playoff || (pair{g.Home, g.Away}) != champions {
				t.Errorf("seed %d: the final of %v is %+v", seed, champions, g)
			}
		}
	})
}

func TestEachBowlGoesToItsOneUnbeatenTeam(t *testing.T) {
	sizes := map[int][]int{24: {8, 8}, 30: {8, 8, 6}, 32: {8, 8, 8}}
	eachSize(t, func(t *testing.T, a Alignment) {
		for seed := range 15 {
			s := played(a, seed, LastWeek)
			var got []int
			for _, bowl := range s.Bowls {
				got = append(got, len(bowl.Teams))
				unbeaten := slices.DeleteFunc(slices.Clone(bowl.Teams), func(id game.ClubID) bool {
					return slices.ContainsFunc(s.Games, func(g Game) bool { _, loser := g.Outcome(); return g.Week >= bracketWeek && loser == id })
				})
				if len(unbeaten) != 1 || !slices.Contains(s.Honours(), Honour{BowlWinner, bowl.Name + " winner", unbeaten[0]}) {
					t.Errorf("seed %d: %v are unbeaten in the %s, but the honours are %v", seed, unbeaten, bowl.Name, s.Honours())
				}
			}
			if !slices.Equal(got, sizes[len(s.Coin)]) {
				t.Errorf("seed %d: brackets of %v", seed, got)
			}
		}
	})
}

func TestHonoursComeAsTheyAreDecided(t *testing.T) {
	for weeks, want := range map[int]int{15: 0, 16: 6, 18: 6, 19: 8, 20: 12} {
		s := played(aligned(t, 24), 1, weeks)
		if got := s.Honours(); len(got) != want {
			t.Errorf("after week %d: %v", weeks, got)
		} else if weeks == LastWeek {
			winner, loser := s.Week(LastWeek)[0].Outcome()
			if !slices.Equal(got[:2], []Honour{{Champion, "Champion", winner}, {RunnerUp, "Runner-up", loser}}) {
				t.Errorf("the final gave %v", got[:2])
			}
		}
	}
}

func TestSeedsAreFrozenAtWeek17(t *testing.T) {
	s := played(aligned(t, 32), 1, wildCardWeek)
	top, honours := s.Seeds[0][0], s.Honours()
	s.Deductions = map[game.ClubID]int{top: 32}
	s.Draw(bracketWeek)
	if row := s.Standings().Conferences[0].Seeds[0]; row.Team != top || s.Week(bracketWeek)[0].Home != top || !slices.Equal(s.Honours(), honours) {
		t.Errorf("a late deduction unseated %d: %+v", top, row)
	}
	if s.Draw(wildCardWeek); s.Seeds[0][15] != top || len(s.Week(bracketWeek)) > 0 {
		t.Errorf("drawing week 17 again left %v", s.Seeds[0])
	}
}

func TestTheWorstRecordDraftsFirst(t *testing.T) {
	s := played(aligned(t, 30), 1, RegularWeeks)
	order, teams := s.DraftOrder(), s.tally()
	if !slices.Equal(slices.Sorted(slices.Values(order)), s.Teams()) {
		t.Fatalf("got %v", order)
	}
	for i, id := range order[1:] {
		before, after := teams[order[i]-1], teams[id-1]
		if lead := before.Won - before.Lost - (after.Won - after.Lost); lead > 0 || lead == 0 && before.strength(false).points > after.strength(false).points {
			t.Errorf("%v picks before %v", before.Record, after.Record)
		}
	}
	s.Deductions = map[game.ClubID]int{order[29]: 30}
	if play(&s, wildCardWeek, LastWeek, stream(2)); !reflect.DeepEqual(s.DraftOrder(), order) {
		t.Error("the playoffs or a deduction changed the order")
	}
}

func TestASeasonSurvivesStorage(t *testing.T) {
	s := played(aligned(t, 30), 1, LastWeek)
	s.Deductions = map[game.ClubID]int{3: 1}
	data, err := json.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	var back Season
	if err := json.Unmarshal(data, &back); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(s, back); diff != "" {
		t.Error(diff)
	}
}
