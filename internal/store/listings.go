package store

import (
	"context"
	"time"

	"github.com/postmatch/postmatch/internal/game"
)

// TurnHeading is a live turn without its contents.
type TurnHeading struct {
	Number    int
	Calendar  game.Calendar
	At        time.Time
	Corrected bool
}

func (h *TurnHeading) fields() []any {
	return []any{&h.Number, &h.Calendar.Season, &h.Calendar.Label, (*instant)(&h.At), &h.Corrected}
}

// TurnHeadings lists the turns that have been played, oldest first.
func (r *Reader) TurnHeadings() ([]TurnHeading, error) {
	return all(r, (*TurnHeading).fields, `SELECT number, season, label, played_at, corrected`+liveTurns+`AND number > 0 ORDER BY number`)
}

// Listing is a league and its latest turn, which may be the founding.
type Listing struct {
	Name, Game string
	Last       TurnHeading
}

// Listings lists every league by name.
func (db *DB) Listings(ctx context.Context) ([]Listing, error) {
	return query(ctx, db, func(l *Listing) []any { return append([]any{&l.Name, &l.Game}, l.Last.fields()...) }, `
		SELECT l.name, l.game, t.number, t.season, t.label, t.played_at, t.corrected
		FROM leagues l JOIN turns t ON t.league_id = l.id AND t.undone_at IS NULL
		AND t.number = (SELECT max(number) FROM turns WHERE league_id = l.id AND undone_at IS NULL)
		ORDER BY l.name_key`)
}
