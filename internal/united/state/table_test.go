package state

import (
	"slices"
	"testing"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
)

func TestTableTieBreaks(t *testing.T) {
	r, err := rules.Load("league = { win = 2, draw = 1 }")
	if err != nil {
		t.Fatal(err)
	}
	type result struct {
		home, away game.ClubID
		score      match.Score
	}
	for name, c := range map[string]struct {
		results  []result
		deducted map[game.ClubID]int
		want     []game.ClubID
	}{
		"before any match, last season's order": {want: []game.ClubID{1, 2, 3, 4}},
		"points before goal difference": {
			results: []result{{4, 1, match.Score{1, 0}}, {4, 2, match.Score{1, 0}}, {3, 2, match.Score{9, 0}}},
			want:    []game.ClubID{4, 3, 1, 2},
		},
		"goal difference before goals": {
			results: []result{{1, 2, match.Score{5, 4}}, {3, 4, match.Score{2, 0}}},
			want:    []game.ClubID{3, 1, 2, 4},
		},
		"goals before the result between them": {
			results: []result{{1, 2, match.Score{1, 0}}, {3, 1, match.Score{1, 0}}, {2, 4, match.Score{3, 2}}},
			want:    []game.ClubID{3, 2, 1, 4},
		},
		"the result between them before lots": {
			results: []result{{1, 2, match.Score{1, 0}}, {3, 1, match.Score{1, 0}}, {2, 4, match.Score{1, 0}}},
			want:    []game.ClubID{3, 1, 2, 4},
		},
		"lots": {
			results: []result{{1, 2, match.Score{1, 1}}, {3, 4, match.Score{1, 1}}},
			want:    []game.ClubID{2, 4, 3, 1},
		},
		"a deduction": {
			results:  []result{{1, 2, match.Score{1, 0}}, {3, 4, match.Score{1, 1}}},
			deducted: map[game.ClubID]int{1: 2},
			want:     []game.ClubID{4, 3, 1, 2},
		},
	} {
		s := Season{Divisions: [][]game.ClubID{{1, 2, 3, 4}}, Lots: []game.ClubID{2, 4, 3, 1}, Deducted: c.deducted}
		for _, played := range c.results {
			s.Fixtures = append(s.Fixtures, &Fixture{Clubs: [2]game.ClubID{played.home, played.away}, Result: &Result{Result: match.Result{FullTime: played.score}}})
		}
		// A cup match counts for nothing.
		s.Fixtures = append(s.Fixtures, &Fixture{Competition: rules.Cup, Clubs: [2]game.ClubID{2, 3}, Result: &Result{Result: match.Result{FullTime: match.Score{9, 0}}}})
		if got := s.Order(r); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestFewerThanHalfADivisionChangePlaces(t *testing.T) {
	for sizes, want := range map[[2]int]int{{10, 10}: 3, {7, 16}: 3, {6, 10}: 2, {10, 4}: 1} {
		s := Season{Divisions: [][]game.ClubID{make([]game.ClubID, sizes[0]), make([]game.ClubID, sizes[1])}}
		if got := s.Promoted(rules.Default(), 1); got != want {
			t.Errorf("between divisions of %v: got %d, want %d", sizes, got, want)
		}
	}
}
