package league

import (
	"context"
	"slices"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// MailSignIn queues a sign-in link for whoever has an address, unless one is
// on its way. For a stranger it does nothing, and does not say so.
func (h *Host) MailSignIn(ctx context.Context, email string) error {
	rows, err := h.db.LeaguesOfAddress(ctx, email)
	leagues := h.playable(rows)
	if len(leagues) == 0 {
		return err
	}
	// The link opens the whole person, so any one league can send it.
	return h.db.Write(ctx, leagues[0].row.ID, func(w *store.Writer) error {
		spells, err := spellsOf(&w.Reader, email)
		if err != nil {
			return err
		}
		unsent, err := w.UnsentLetters()
		if err != nil || slices.ContainsFunc(unsent, func(l store.Letter) bool {
			return l.Kind == store.SignIn && l.Member == spells[0].ID && l.State == store.Waiting
		}) {
			return err
		}
		_, err = leagues[0].queue(w, withID(spells[0].ID), store.Letter{Kind: store.SignIn, Subject: "your sign-in link"})
		return err
	})
}

// ManagerOf returns a club's manager, at the registered address.
func (l *League) ManagerOf(ctx context.Context, id game.ClubID) (Member, error) {
	return read(ctx, l, func(r *store.Reader, p *position) (Member, error) {
		club, m, err := findManager(r, p, id)
		return memberOf(club, m), err
	})
}
