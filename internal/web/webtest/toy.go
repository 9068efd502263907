package webtest

import (
	"context"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/game/gametest"
	"github.com/postmatch/postmatch/internal/league"
	"github.com/postmatch/postmatch/internal/web/site"
)

// Toy is the toy game, with no pages of its own.
var Toy = site.Plugin{
	Game: gametest.Game{}, Title: "Toy", Blurb: "Stake your coins.",
	Found: func(f *site.Founding) (game.Founder, error) { return gametest.Game{}.Founder(f.Rules), nil },
	Demo: func(ctx context.Context, host *league.Host) (*league.League, game.ClubID, error) {
		l, err := site.FoundDemo(ctx, host, "Toy League", gametest.Game{}, gametest.Game{}.Founder(""))
		return l, 1, err
	},
}

// ToyLeague founds a league of Ashby Rovers, Brindle Town and Cole United.
func (s *Site) ToyLeague(name string) League {
	s.t.Helper()
	return s.Found(name, Toy.Game, gametest.Game{}.Founder(""))
}
