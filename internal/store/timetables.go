package store

import (
	"context"
	"database/sql"
	"time"
)

// SetTimetable stores the league's timetable, and when a server should next
// look at it. The zero time is never.
func (w *Writer) SetTimetable(timetable []byte, wake time.Time) error {
	return w.exec(`INSERT INTO timetables (league_id, timetable, wake_at) VALUES ($1, $2, $3)
		ON CONFLICT (league_id) DO UPDATE SET timetable = excluded.timetable, wake_at = excluded.wake_at`,
		string(timetable), sql.NullInt64{Int64: wake.UnixMilli(), Valid: !wake.IsZero()})
}

// DropTimetable leaves the league with no deadlines.
func (w *Writer) DropTimetable() error { return w.exec(`DELETE FROM timetables WHERE league_id = $1`) }

// Timetable returns what SetTimetable stored, or ErrNotFound.
func (r *Reader) Timetable() ([]byte, error) {
	return one(r, func(t *[]byte) []any { return []any{t} }, `SELECT timetable FROM timetables WHERE league_id = $1`)
}

// LeaguesAwake lists the leagues that have waited longest to be looked at.
func (db *DB) LeaguesAwake(ctx context.Context, limit int) ([]League, error) {
	return db.leagues(ctx, `JOIN timetables ON league_id = id WHERE wake_at <= $1 ORDER BY wake_at, id LIMIT $2`, db.instant(), limit)
}
