package store

import (
	"context"
	"database/sql"
	"errors"
)

// LeaguesWithPasscode lists the leagues in which a club has this passcode.
func (db *DB) LeaguesWithPasscode(ctx context.Context, passcode string) ([]League, error) {
	return db.leagues(ctx, `WHERE id IN (SELECT league_id FROM passcodes WHERE passcode = $1)`, passcode)
}

// LeaguesOfAddress lists the leagues in which a person now serves.
func (db *DB) LeaguesOfAddress(ctx context.Context, email string) ([]League, error) {
	return db.leagues(ctx, `WHERE id IN (SELECT m.league_id FROM members m JOIN people p ON p.id = m.person_id
		WHERE p.email_key = $1 AND m.until_turn IS NULL) ORDER BY name_key`, emailKey(email))
}

// LeaguesWithLetter lists the league that wrote a letter, if any did.
func (db *DB) LeaguesWithLetter(ctx context.Context, id LetterID) ([]League, error) {
	return db.leagues(ctx, `WHERE id IN (SELECT league_id FROM outbox WHERE id = $1)`, id)
}

// SoleLeague lists the database's league, if it has only one.
func (db *DB) SoleLeague(ctx context.Context) ([]League, error) {
	return db.leagues(ctx, `WHERE (SELECT COUNT(*) FROM leagues) = 1`)
}

// BounceLetter makes a failure of a letter that was sent, or returns ErrNotFound.
func (w *Writer) BounceLetter(id LetterID, why string) (Letter, error) {
	return one(&w.Reader, (*Letter).fields, `UPDATE outbox SET state = 'failed', last_error = $3
		WHERE league_id = $1 AND id = $2 AND state = 'sent' RETURNING `+letterColumns, id, why)
}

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
