package season

import (
	"slices"
	"testing"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

func TestTheSuperCupTakesLastSeasonsWinnersButNotItsOwn(t *testing.T) {
	r := rules.Default()
	l := played(r, 10, 10, 10)
	l.Honours = []state.Honour{
		{Season: 1, Title: "Cup", Club: 25},
		{Season: 2, Title: "Division 1", Club: 1},
		{Season: 2, Title: "Division 2", Club: 11},
		{Season: 2, Title: "Division 3", Club: 21},
		{Season: 2, Title: "Cup", Club: 1},
		{Season: 2, Title: "Shield", Club: 29},
		{Season: 2, Title: "Bowl", Club: 30},
		{Season: 2, Title: "SuperCup", Club: 20},
	}
	Begin(l, 3, slices.Concat(l.Season.Divisions...), dice.Seeded(1))
	if got, want := entrants(&l.Season, rules.SuperCup), []game.ClubID{1, 2, 3, 4, 11, 21, 29, 30}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheTransferDeadlineIsAsFarThroughAnySeason(t *testing.T) { // G.8
	r := rules.Default()
	for clubs, want := range map[int]int{6: 4, 10: 8, 16: 12} {
		if got := played(r, clubs).Season.Deadline(r); got != want {
			t.Errorf("with %d clubs it is session %d, want %d", clubs, got, want)
		}
	}
}
