package store

import (
	"context"
	"database/sql"
	"errors"
)

// Bookmark is how far a mailbox has been read. A UID means something only
// while the mailbox keeps its validity (RFC 9051, 2.3.1.1).
type Bookmark struct {
	Mailbox       string
	Validity, UID uint32
}

// Bookmark returns a mailbox's, which is at UID 0 if the validity is new.
func (db *DB) Bookmark(ctx context.Context, mailbox string, validity uint32) (Bookmark, error) {
	b := Bookmark{Mailbox: mailbox, Validity: validity}
	err := db.readers.QueryRowContext(ctx, `SELECT uid FROM bookmarks WHERE mailbox = $1 AND validity = $2`, mailbox, int64(validity)).Scan(&b.UID)
	if errors.Is(err, sql.ErrNoRows) {
		return b, nil
	}
	return b, err
}

// SetBookmark never moves one back.
func (db *DB) SetBookmark(ctx context.Context, b Bookmark) error {
	_, err := db.writer.ExecContext(ctx, `INSERT INTO bookmarks (mailbox, validity, uid) VALUES ($1, $2, $3)
		ON CONFLICT (mailbox) DO UPDATE SET validity = excluded.validity, uid = excluded.uid
		WHERE bookmarks.validity <> excluded.validity OR bookmarks.uid < excluded.uid`, b.Mailbox, int64(b.Validity), int64(b.UID))
	return err
}
