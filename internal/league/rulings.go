package league

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// Adjust makes a ruling ahead of the next turn and returns its receipt.
func (l *League) Adjust(ctx context.Context, ruling game.Ruling) (game.Page, error) {
	return write(ctx, l, func(w *store.Writer, p *position) (game.Page, error) { return l.adjust(w, p, ruling) })
}

// AdjustOver is Adjust for a GM who last saw the rulings at a mark, so that a
// form sent twice makes one ruling.
func (l *League) AdjustOver(ctx context.Context, seen Mark, ruling game.Ruling) (game.Page, error) {
	return write(ctx, l, func(w *store.Writer, p *position) (game.Page, error) {
		if seen != p.rulingMark() {
			return nil, refuse("a ruling has been made or a turn played since this form was opened: look at the list, and send it again if you still mean it")
		}
		return l.adjust(w, p, ruling)
	})
}

func (p *position) rulingMark() Mark {
	made := 0
	for _, amendment := range p.journal {
		if amendment.Ruling != nil {
			made++
		}
	}
	return newMark(p.turn, made)
}

func (l *League) adjust(w *store.Writer, p *position, ruling game.Ruling) (receipt game.Page, err error) {
	if ruling, err = tidyRuling(l.game, ruling); err != nil {
		return nil, Refusal{err}
	}
	if err := note(w, "Ruled: %s. Reason: %s", Summary(ruling), ruling.Reason); err != nil {
		return nil, err
	}
	if ruling.Verb == AcceptLate {
		return acceptLate(w, p, ruling)
	}
	amendment := game.Amendment{Ruling: &ruling}
	if receipt, err = p.world.Apply(amendment); err != nil {
		return nil, Refusal{err}
	}
	if err := w.AddAmendment(p.turn, amendment); err != nil {
		return nil, err
	}
	return receipt, l.provide(w, p.world)
}

func acceptLate(w *store.Writer, p *position, ruling game.Ruling) (game.Page, error) {
	club, err := p.resolve(ruling.Args[0])
	if err != nil {
		return nil, Refusal{err}
	}
	d, err := loadDocket(&w.Reader, p.turn)
	if err != nil {
		return nil, err
	}
	if !d.lateWaiting(club.ID) {
		return nil, refuse("%s has no late orders waiting for %s", club.Name, p.when())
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
