package league

import (
	"context"
	"errors"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/limit"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/store"
)

// Charter is what a league is founded from.
type Charter struct {
	Name    string
	Game    game.Game
	Founder game.Founder
	// Seed, if set, gives all the dice and makes the league predictable.
	Seed *uint64
}

// Draft is a league that is built but not yet stored.
type Draft struct {
	league  League
	world   game.World
	opening dice.Secret
}

// Draft builds the league's first world. It needs no database.
func (c Charter) Draft() (*Draft, error) {
	name, err := tidyName("league", c.Name)
	if err != nil {
		return nil, err
	}
	private, opening := dice.NewSecret(), dice.NewSecret()
	if c.Seed != nil {
		root := dice.Seeded(*c.Seed)
		private, opening = root.Derive("private"), root.Derive("opening season")
	}
	world, err := c.Founder(opening, private)
	if err != nil {
		return nil, err
	}
	row := store.League{Name: name, Game: c.Game.Name(), Private: private, Predictable: c.Seed != nil}
	return &Draft{League{row: row, game: c.Game}, world, opening}, nil
}

// Found stores a drafted league.
func (h *Host) Found(ctx context.Context, d *Draft) (*League, error) {
	l := d.league
	l.db, l.mailbox = h.db, h.mailbox
	state, err := d.world.Save()
	if err != nil {
		return nil, err
	}
	founding := store.Turn{Calendar: d.world.Calendar(), Engine: l.game.Engine(), State: state}
	founding.Digest = l.digest("", founding)

	l.row.ID, err = h.db.AddLeague(ctx, l.row, func(w *store.Writer) error {
		if err := w.OfferSecret(founding.Calendar.DiceSeason, d.opening); err != nil {
			return err
		}
		if err := w.AddTurn(founding); err != nil {
			return err
		}
		if err := l.provide(w, d.world); err != nil {
			return err
		}
		return note(w, "Founded the league.")
	})
	if errors.Is(err, store.ErrNameTaken) {
		return nil, refuse("there is already a league called %q", l.Name())
	}
	if err != nil {
		return nil, err
	}
	return &l, nil
}

func tidyName(kind, typed string) (string, error) {
	name := names.Tidy(typed)
	if names.Key(name) == "" || limit.Name.CheckText(name) != nil {
		return "", refuse("a %s's name needs a letter or digit, and at most %d characters", kind, limit.Name.Most)
	}
	return name, nil
}
