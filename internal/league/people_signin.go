package league

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

const signInLife = 7 * 24 * time.Hour

// SignIn is a member's new token. Only its hash is stored.
type SignIn struct {
	Member
	Token   string
	Expires time.Time
}

// ManagerSignIn issues a token for a club's manager.
func (l *League) ManagerSignIn(ctx context.Context, id game.ClubID) (SignIn, error) {
	return write(ctx, l, func(w *store.Writer, p *position) (SignIn, error) {
		club, m, err := findManager(&w.Reader, p, id)
		if err != nil {
			return SignIn{}, err
		}
		return issueSignIn(w, club, m)
	})
}

// GMSignIn issues a token for the GM at an address.
func (l *League) GMSignIn(ctx context.Context, email string) (SignIn, error) {
	return write(ctx, l, func(w *store.Writer, _ *position) (SignIn, error) {
		m, err := findGM(&w.Reader, email)
		if err != nil {
			return SignIn{}, err
		}
		return issueSignIn(w, game.Club{}, m)
	})
}

func issueSignIn(w *store.Writer, club game.Club, m store.Member) (SignIn, error) {
	s := SignIn{memberOf(club, m), rand.Text(), time.Now().UTC().Add(signInLife).Truncate(time.Second)}
	hash := sha256.Sum256([]byte(s.Token))
	return s, w.AddSignInToken(m.ID, hex.EncodeToString(hash[:]), s.Expires)
}
