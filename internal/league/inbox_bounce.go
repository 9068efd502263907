package league

import (
	"context"
	"errors"
	"fmt"

	"github.com/postmatch/postmatch/internal/store"
)

// bounce shows a letter as failed. The GMs are told, unless it was to one of them.
func (h *Host) bounce(ctx context.Context, m Message) (Receipt, error) {
	rows, err := h.db.LeaguesWithLetter(ctx, store.LetterID(m.Answers))
	leagues := h.playable(rows)
	if err != nil {
		return Receipt{}, err
	}
	if len(leagues) == 0 {
		return Receipt{Fate: MailIgnored}, h.db.AddMessage(ctx, ignored(m))
	}
	l := leagues[0]
	return Receipt{Fate: MailBounced, League: l.Name()}, l.db.Write(ctx, l.row.ID, func(w *store.Writer) error {
		if err := w.AddMessage(ignored(m)); err != nil {
			return err
		}
		letter, err := w.BounceLetter(store.LetterID(m.Answers), "bounced: "+m.Bounce)
		if errors.Is(err, store.ErrNotFound) {
			return nil
		}
		if err != nil {
			return err
		}
		members, err := w.Members()
		if to, ok := serving(members, withID(letter.Member)); ok && to.Club != 0 {
			return l.announce(w, theGMs, "mail to "+to.Name+" has bounced",
				fmt.Sprintf("%q did not reach %s: %s", letter.Subject, to.Email, m.Bounce))
		}
		return err
	})
}
