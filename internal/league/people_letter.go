package league

import (
	"context"
	"fmt"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// MailSignIn has a sign-in link mailed to the manager or GM at an address.
func (l *League) MailSignIn(ctx context.Context, email string) error {
	return l.db.Write(ctx, l.row.ID, func(w *store.Writer) error {
		spells, err := spellsOf(&w.Reader, email)
		if err != nil {
			return err
		}
		if _, err := l.queue(w, withID(spells[0].ID), store.Letter{Kind: store.SignIn, Subject: "your sign-in link"}); err != nil {
			return err
		}
		return note(w, "Had a sign-in link mailed to %s.", spells[0].Name)
	})
}

// signInLetter makes its token as the letter is sent, so that none is stored.
func (l *League) signInLetter(ctx context.Context, to store.Member, baseURL string) (document.Document, error) {
	if baseURL == "" {
		return document.Document{}, fmt.Errorf("%w: a sign-in link needs base_url in the settings", ErrUndeliverable)
	}
	var s SignIn
	err := l.db.Write(Acting(ctx, ByMail, ""), l.row.ID, func(w *store.Writer) (err error) {
		s, err = issueSignIn(w, game.Club{}, to, WholePerson)
		return err
	})
	return document.Document{Title: "Sign in to " + l.Name(), Blocks: []document.Block{
		document.Paragraph("Open this link to sign in. It works once, and for a week. It opens all your leagues, so show it to nobody, not even a GM."),
		document.Verbatim(s.Link(baseURL)),
		document.Footnote("If you did not expect this message, you need do nothing."),
	}}, err
}
