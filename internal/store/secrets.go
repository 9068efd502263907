package store

import (
	"errors"

	"github.com/postmatch/postmatch/internal/dice"
)

var errDamagedSecret = errors.New("a stored secret is damaged")

// SeasonSecret is a season's dice and what was published of them beforehand.
type SeasonSecret struct {
	Season     int
	Secret     dice.Secret
	Commitment string
}

func (s *SeasonSecret) fields() []any {
	return []any{&s.Season, (*hexSecret)(&s.Secret), &s.Commitment}
}

const selectSecrets = `SELECT season, secret, commitment FROM secrets WHERE league_id = $1 `

// OfferSecret stores a season's secret, unless the season has one.
func (w *Writer) OfferSecret(season int, secret dice.Secret) error {
	return w.exec(`INSERT INTO secrets (league_id, season, secret, commitment) VALUES ($1, $2, $3, $4)
		ON CONFLICT (league_id, season) DO NOTHING`, season, hexSecret(secret), secret.Commitment())
}

// Secret returns one season's secret.
func (r *Reader) Secret(season int) (SeasonSecret, error) {
	return one(r, (*SeasonSecret).fields, selectSecrets+`AND season = $2`, season)
}

// Secrets returns every season's secret, oldest first.
func (r *Reader) Secrets() ([]SeasonSecret, error) {
	return all(r, (*SeasonSecret).fields, selectSecrets+`ORDER BY season`)
}
