package league

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// MadeRuling is a ruling in the league's log.
type MadeRuling struct {
	// Turn is the one that it was made ahead of.
	Turn int       `json:"turn"`
	At   time.Time `json:"at"`
	game.Ruling

	seq store.Revision
}

// Rulings lists every ruling made so far, oldest first.
func (l *League) Rulings(ctx context.Context) ([]MadeRuling, error) {
	return read(ctx, l, func(r *store.Reader, p *position) ([]MadeRuling, error) {
		journal, err := r.WholeJournal()
		if err != nil {
			return nil, err
		}
		acceptances, err := r.Acceptances()
		if err != nil {
			return nil, err
		}
		made := []MadeRuling{}
		for _, entry := range journal {
			if entry.Ruling != nil {
				made = append(made, MadeRuling{entry.Turn, entry.At, *entry.Ruling, entry.Seq})
			}
		}
		for _, a := range acceptances {
			club, err := p.club(a.Club)
			if err != nil {
				return nil, err
			}
			made = append(made, MadeRuling{a.Turn, a.At, game.Ruling{Verb: AcceptLate, Args: []string{club.Name}, Reason: a.Reason}, a.Seq})
		}
		slices.SortFunc(made, func(a, b MadeRuling) int { return cmp.Compare(a.seq, b.seq) })
		return made, nil
	})
}
