package store

import (
	"context"
	"time"

	"github.com/postmatch/postmatch/internal/game"
)

// query is all for a statement that needs no transaction and has no league.
func query[T any](ctx context.Context, db *DB, fields func(*T) []any, statement string, args ...any) ([]T, error) {
	rows, err := db.readers.QueryContext(ctx, statement, args...)
	if err != nil {
		return nil, err
	}
	return scan(rows, fields)
}

// LeagueRevision returns a league's present revision.
func (db *DB) LeagueRevision(ctx context.Context, id LeagueID) (Revision, error) {
	return first(query(ctx, db, func(r *Revision) []any { return []any{r} }, `SELECT revision FROM leagues WHERE id = $1`, id))
}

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

// Received is a club's submission, with the time of its receipt.
type Received struct {
	Turn int
	At   time.Time
	game.Version
	OnlyQuestions bool
}

// ReceivedFrom lists what a club has sent for a turn and all later ones, newest
// first, up to a limit. It leaves out what was withdrawn.
func (r *Reader) ReceivedFrom(club game.ClubID, fromTurn, limit int) ([]Received, error) {
	return all(r, func(s *Received) []any {
		return []any{&s.Turn, (*instant)(&s.At), &s.Arrival, &s.Text, &s.OnlyQuestions}
	}, `
		SELECT turn, received_at, arrival, body, only_questions FROM submissions s
		WHERE league_id = $1 AND club = $2 AND turn >= $3 AND NOT EXISTS (SELECT 1 FROM submission_marks m
			WHERE m.league_id = s.league_id AND m.submission = s.seq AND m.mark = 'withdrawn')
		ORDER BY seq DESC LIMIT $4`, club, fromTurn, limit)
}
