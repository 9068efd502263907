package league

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/postmatch/postmatch/internal/store"
)

// ErrBadToken refuses a token that is unknown, used, revoked or expired.
var ErrBadToken = errors.New("the token is unknown, used, revoked or expired")

// Seat is a person's place in one league: a club, or with no club the GM's.
type Seat = store.Seat

// Pass is what a token opens at this moment.
type Pass struct {
	Person
	Reach Reach
	Seats []Seat
	// Organiser says that the holder may found leagues.
	Organiser bool
	Expires   time.Time

	token store.Token
}

// Invitation says what a sign-in token would open, and does not use it up.
func (h *Host) Invitation(ctx context.Context, secret string) (Pass, error) {
	return h.passFor(ctx, store.ForSignIn, secret)
}

// Session returns the pass of a browser's token.
func (h *Host) Session(ctx context.Context, secret string) (Pass, error) {
	return h.passFor(ctx, store.ForSession, secret)
}

// Bearer returns the pass of an API token.
func (h *Host) Bearer(ctx context.Context, secret string) (Pass, error) {
	return h.passFor(ctx, store.ForAPI, secret)
}

// Admit uses up an invitation, and returns the token of a session that opens the same.
func (h *Host) Admit(ctx context.Context, invitation Pass) (secret string, expires time.Time, err error) {
	session := invitation.token
	if session.Purpose = store.ForSession; session.OpensPerson {
		session.Member = "" // so that no GM can end it, by ending one spell
	}
	secret, session = mint(h.db.Now(), session)
	return secret, session.Expires, badIfMissing(h.db.ExchangeToken(ctx, invitation.token.Hash, session))
}

// SignOut revokes the token that a pass came from.
func (h *Host) SignOut(ctx context.Context, p Pass) error {
	return h.db.RevokeTokens(ctx, p.token.Hash)
}

// Landing is the seat that the pass was issued for, if it was for one.
func (p Pass) Landing() (Seat, bool) { return p.seat(p.token.Member) }

func (p Pass) seat(id store.MemberID) (Seat, bool) {
	i := slices.IndexFunc(p.Seats, func(s Seat) bool { return s.ID == id })
	if i < 0 {
		return Seat{}, false
	}
	return p.Seats[i], true
}

func (h *Host) passFor(ctx context.Context, purpose store.Purpose, secret string) (Pass, error) {
	token, err := h.db.Token(ctx, purpose, hashOf(secret))
	if err != nil {
		return Pass{}, badIfMissing(err)
	}
	return h.pass(ctx, token)
}

func (h *Host) pass(ctx context.Context, t store.Token) (Pass, error) {
	seats, err := h.db.Seats(ctx, t.Email)
	if err != nil {
		return Pass{}, err
	}
	p := Pass{Person: Person{t.Email, t.Email}, Reach: Reach(t.OpensPerson), Expires: t.Expires, token: t}
	p.Seats = slices.DeleteFunc(seats, func(s Seat) bool { return !t.OpensPerson && s.ID != t.Member })
	if len(p.Seats) > 0 {
		p.Person = Person{p.Seats[0].Name, p.Seats[0].Email}
	}
	if !t.OpensPerson {
		return p, nil
	}
	organiser, err := h.db.Organiser(ctx, t.Email)
	if errors.Is(err, store.ErrNotFound) {
		return p, nil
	}
	p.Person, p.Organiser = Person(organiser), err == nil
	return p, err
}

func badIfMissing(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return ErrBadToken
	}
	return err
}

// Covers reports whether a pass opens all that another does.
func (p Pass) Covers(other Pass) bool {
	return strings.EqualFold(p.token.Email, other.token.Email) && (p.Reach == WholePerson || other.Reach == OneSeat && p.token.Member == other.token.Member)
}
