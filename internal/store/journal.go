package store

import (
	"time"

	"github.com/postmatch/postmatch/internal/game"
)

// JournalEntry is an amendment that was made ahead of a turn.
type JournalEntry struct {
	Seq  Revision
	Turn int
	At   time.Time
	game.Amendment
}

// AddAmendment appends to a turn's journal.
func (w *Writer) AddAmendment(turn int, a game.Amendment) error {
	return w.append(`INSERT INTO journal (league_id, seq, turn, made_at, amendment) VALUES ($1, $2, $3, $4, $5)`,
		turn, w.now, jsonAmendment(a))
}

// Journal returns a turn's amendments, oldest first.
func (r *Reader) Journal(turn int) ([]game.Amendment, error) {
	return all(r, func(a *game.Amendment) []any { return []any{(*jsonAmendment)(a)} },
		`SELECT amendment FROM journal WHERE league_id = $1 AND turn = $2 ORDER BY seq`, turn)
}

// WholeJournal returns the entries of every turn, oldest first.
func (r *Reader) WholeJournal() ([]JournalEntry, error) {
	return all(r, func(e *JournalEntry) []any {
		return []any{&e.Seq, &e.Turn, (*instant)(&e.At), (*jsonAmendment)(&e.Amendment)}
	}, `SELECT seq, turn, made_at, amendment FROM journal WHERE league_id = $1 ORDER BY seq`)
}
