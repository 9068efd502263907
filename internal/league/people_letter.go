package league

import (
	"context"
	"fmt"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// signInLetter makes its token as the letter is sent, so that none is stored.
func (l *League) signInLetter(ctx context.Context, to store.Member, baseURL string) (document.Document, error) {
	if baseURL == "" {
		return document.Document{}, fmt.Errorf("%w: a sign-in link needs base_url in the settings", ErrUndeliverable)
	}
	var s SignIn
	err := l.db.Write(ctx, l.row.ID, func(w *store.Writer) (err error) {
		s, err = issueSignIn(w, game.Club{}, to, WholePerson)
		return err
	})
	return document.Document{Title: "Sign in to " + l.Name(), Blocks: []document.Block{
		document.Paragraph("Open this link to sign in. If you did not ask for it, you need do nothing."),
		document.Verbatim(s.Link(baseURL)),
	}}, err
}
