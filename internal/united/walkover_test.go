package united_test

import (
	"slices"
	"testing"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/view"
)

func TestAWalkoverIsAnnouncedBeforeTheSession(t *testing.T) {
	t.Parallel()
	s := foundSeeded(1, "league = {divisions = 1, clubs = 4}")
	first := s.SeenBy(1).Next.Fixtures[0]
	must(s.Apply(game.Amendment{Ruling: &game.Ruling{Verb: "walkover", Args: []string{"league", first.Away, first.Home}, Reason: "fog"}}))
	got := s.SeenBy(1).Next.Fixtures
	awarded := slices.DeleteFunc(slices.Clone(got), func(f view.Fixture) bool { return f.AwardedTo == "" })
	if len(awarded) != 1 || awarded[0].AwardedTo != first.Away {
		t.Errorf("the fixtures are %+v", got)
	}
}
