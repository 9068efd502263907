package league

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/store"
)

// Adjust makes a ruling ahead of the next turn and returns its receipt.
func (l *League) Adjust(ctx context.Context, ruling game.Ruling) (game.Page, error) {
	form, err := FormOf(l.game, ruling)
	if err != nil {
		return nil, err
	}
	ruling.Verb, ruling.Reason = form.Verb, names.Tidy(ruling.Reason)
	switch {
	case ruling.Reason == "":
		return nil, errors.New("a ruling needs a reason")
	case slices.ContainsFunc(ruling.Args, func(arg string) bool { return !utf8.ValidString(arg) }):
		return nil, errors.New("a ruling's arguments must be UTF-8 text")
	}
	return write(ctx, l, func(w *store.Writer, p *position) (game.Page, error) {
		if ruling.Verb == AcceptLate {
			return acceptLate(w, p, ruling)
		}
		amendment := game.Amendment{Ruling: &ruling}
		receipt, err := p.world.Apply(amendment)
		if err != nil {
			return nil, err
		}
		if err := w.AddAmendment(p.turn, amendment); err != nil {
			return nil, err
		}
		return receipt, l.provide(w, p.world)
	})
}

func acceptLate(w *store.Writer, p *position, ruling game.Ruling) (game.Page, error) {
	club, err := p.resolve(ruling.Args[0])
	if err != nil {
		return nil, err
	}
	d, err := loadDocket(&w.Reader, p.turn)
	if err != nil {
		return nil, err
	}
	if !d.lateWaiting(club.ID) {
		return nil, fmt.Errorf("%s has no late orders waiting for %s", club.Name, p.when())
	}
	return acceptance{club.Name, p.turn, ruling.Reason}, w.AcceptLate(club.ID, p.turn, ruling.Reason)
}

// acceptance is the receipt for accept-late.
type acceptance struct {
	Club   string `json:"club"`
	Turn   int    `json:"turn"`
	Reason string `json:"reason"`
}

func (a acceptance) MarshalJSON() ([]byte, error) {
	type plain acceptance
	return json.Marshal(plain(a))
}

func (a acceptance) Document() document.Document {
	text := fmt.Sprintf("The late orders of %s are accepted for turn %d.", a.Club, a.Turn)
	return document.Document{Blocks: []document.Block{document.Paragraph(text)}}
}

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
