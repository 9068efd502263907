package store

import (
	"github.com/postmatch/postmatch/internal/game"
)

// SetPasscode gives a club a passcode, in place of any that it had.
func (w *Writer) SetPasscode(club game.ClubID, passcode string) error {
	return w.exec(`INSERT INTO passcodes (league_id, club, passcode) VALUES ($1, $2, $3)
		ON CONFLICT (league_id, club) DO UPDATE SET passcode = excluded.passcode`, club, passcode)
}

// Passcodes returns every club's passcode.
func (r *Reader) Passcodes() (map[game.ClubID]string, error) {
	type row struct {
		club     game.ClubID
		passcode string
	}
	rows, err := all(r, func(p *row) []any { return []any{&p.club, &p.passcode} },
		`SELECT club, passcode FROM passcodes WHERE league_id = $1`)
	passcodes := make(map[game.ClubID]string, len(rows))
	for _, p := range rows {
		passcodes[p.club] = p.passcode
	}
	return passcodes, err
}
