package united_test

import (
	"fmt"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// seeded is a league that is played without a host.
type seeded struct {
	*united.World
	root dice.Secret
	// season holds the events rolled on the present secret, and last the latest of all.
	season [][]byte
	last   game.Record
}

func foundSeeded(seed uint64, rulesFile string) *seeded {
	s := &seeded{root: dice.Seeded(seed)}
	s.World, _ = united.Charter{Rules: must(rules.Load(rulesFile))}.Found(s.root.Derive("season 1"), s.root)
	return s
}

func (s *seeded) secret() dice.Secret {
	return s.root.Derive(fmt.Sprint("season ", s.Calendar().DiceSeason))
}

// entries has the computer manage each club that the given entries leave out.
func (s *seeded) entries(given ...game.Entry) []game.Entry {
	entries := make([]game.Entry, len(s.Clubs()))
	for _, entry := range given {
		entries[entry.Club-1] = entry
	}
	for i := range entries {
		entries[i].Club = game.ClubID(i + 1)
		entries[i].Deputy, _ = s.Deputise(entries[i], s.root)
	}
	return entries
}

func (s *seeded) play(given ...game.Entry) *state.Events {
	outcome := must(s.Play(s.entries(given...), s.secret()))
	s.season, s.last = append(s.season, outcome.Events), game.Record{Stamp: game.Stamp{League: "Test"}, Events: outcome.Events}
	if outcome.Publishes {
		s.last.Season, s.season = s.season, nil
	}
	return must(state.OpenEvents(outcome.Events))
}

func sent(club game.ClubID, text string, arrival game.Arrival) game.Entry {
	return game.Entry{Club: club, Managed: true, Managers: 1, Versions: []game.Version{{Text: text, Arrival: arrival}}}
}
