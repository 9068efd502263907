package store

import (
	"context"
	"database/sql"
	"time"
)

// Pulse notes that a server is running. A silence longer than gap was an outage.
func (db *DB) Pulse(ctx context.Context, gap time.Duration) error {
	return transact(ctx, db.writer, func(tx *sql.Tx) error {
		var seen instant
		// The update changes nothing, but puts servers in a queue.
		if err := tx.QueryRowContext(ctx, `UPDATE pulse SET seen_at = seen_at RETURNING seen_at`).Scan(&seen); err != nil {
			return err
		}
		now := db.instant()
		if time.Time(now).Sub(time.Time(seen)) > gap {
			if _, err := tx.ExecContext(ctx, `INSERT INTO outages (began_at, ended_at) VALUES ($1, $2)`, seen, now); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `UPDATE pulse SET seen_at = $1 WHERE seen_at < $1`, now)
		return err
	})
}

// LastPulse is the time up to which every outage is known.
func (r *Reader) LastPulse() (seen time.Time, err error) {
	err = r.tx.QueryRowContext(r.ctx, `SELECT seen_at FROM pulse`).Scan((*instant)(&seen))
	return seen, err
}

// InOutage reports whether no server was running at a moment.
func (r *Reader) InOutage(at time.Time) (down bool, err error) {
	err = r.tx.QueryRowContext(r.ctx, `SELECT EXISTS (SELECT 1 FROM outages WHERE ended_at >= $1 AND began_at < $1)`, instant(at)).Scan(&down)
	return down, err
}
