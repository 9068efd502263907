package league

import (
	"errors"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// press renders letters. Since a turn's leave together, it keeps what it has
// opened for as long as the league stays the same.
type press struct {
	league  *League
	baseURL string

	revision store.Revision
	now      *position
	turn     int
	reports  game.Edition
}

func (p *press) refresh(r *store.Reader) error {
	revision, err := r.Revision()
	if revision != p.revision {
		p.revision, p.now, p.reports = revision, nil, nil
	}
	return err
}

func (p *press) position(r *store.Reader) (_ *position, err error) {
	if p.now == nil {
		p.now, err = p.league.position(r)
	}
	return p.now, err
}

func (p *press) edition(r *store.Reader, turn int) (game.Edition, error) {
	if p.reports != nil && p.turn == turn {
		return p.reports, nil
	}
	t, err := r.Turn(turn)
	if errors.Is(err, store.ErrNotFound) {
		return nil, errStale
	}
	if err != nil {
		return nil, err
	}
	world, record, err := p.league.record(r, t)
	if err != nil {
		return nil, err
	}
	reports, err := world.Reports(record)
	if err == nil {
		p.turn, p.reports = turn, reports
	}
	return reports, err
}
