package league

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/postmatch/postmatch/internal/store"
)

// Fate is what became of a message when it was received.
type Fate string

// The fates of a message.
const (
	// MailTaken had orders or requests, and they were stored.
	MailTaken Fate = "taken"
	// MailHeld waits for a GM or, if it is no league's, for the operator.
	MailHeld    Fate = "held"
	MailIgnored Fate = "ignored"
	MailBounced Fate = "bounce"
	MailSeen    Fate = "duplicate"
)

// Receipt says what was done with a message.
type Receipt struct {
	Fate   Fate   `json:"fate"`
	League string `json:"league,omitempty"`
	Club   string `json:"club,omitempty"`
	Turn   int    `json:"turn,omitempty"`
	// Why says why it is held.
	Why string `json:"why,omitempty"`
}

// Receive takes a message once, however often it is offered. The message, its
// orders and its reply are stored together or not at all, so after an error it
// should be offered again.
func (h *Host) Receive(ctx context.Context, m Message) (Receipt, error) {
	if seen, err := h.db.Seen(ctx, m.Fingerprint); err != nil || seen {
		return Receipt{Fate: MailSeen}, err
	}
	if now := h.db.Now(); m.Received.IsZero() || m.Received.After(now) {
		m.Received = now
	}
	receipt, err := h.receive(Acting(ctx, ByMail, m.From), m)
	if errors.Is(err, store.ErrSeen) {
		return Receipt{Fate: MailSeen}, nil
	}
	return receipt, err
}

func (h *Host) receive(ctx context.Context, m Message) (Receipt, error) {
	s, err := h.identify(ctx, m)
	if err != nil {
		return Receipt{}, err
	}
	signed := len(passcodesIn(m.Own)) > 0 && s.proven
	m = m.blanked(s.passcodes)
	switch {
	case m.Bounce != "":
		return h.bounce(ctx, m)
	case m.Automatic && !signed:
		return Receipt{Fate: MailIgnored}, h.db.AddMessage(ctx, ignored(m))
	case m.Automatic:
		return h.hold(ctx, m, s, "It is marked as automatic or list mail, so it was not answered.")
	case s.stray && len(s.passcodes) > 0:
		return h.hold(ctx, m, s, "Its passcode is not for the league that it names.")
	case !s.proven:
		return h.hold(ctx, m, s, "It has no valid passcode.")
	}
	receipt, err := s.league.take(ctx, m, s)
	if err == nil || errors.Is(err, store.ErrSeen) || ctx.Err() != nil {
		return receipt, err
	}
	// One league's trouble must not hold up the mailbox. If the database
	// itself is down, this fails too.
	return h.hold(ctx, m, s, fmt.Sprintf("It could not be taken: %v.", err))
}

func ignored(m Message) store.Message {
	return store.Message{Fingerprint: m.Fingerprint, State: store.Ignored, Received: m.Received}
}

// kept is the body of a row of the inbox.
type kept struct {
	Message
	Why string `json:"why,omitempty"`
}

// row is a message as it is stored. It is held if there is a reason why.
func (s sender) row(m Message, why string) (store.Message, error) {
	body, err := json.Marshal(kept{m, why})
	row := store.Message{Fingerprint: m.Fingerprint, State: store.Taken, Received: m.Received, Body: body}
	if why != "" {
		row.State = store.Held
	}
	if s.league != nil && !s.stray {
		row.League, row.Club = s.league.row.ID, s.club
	}
	return row, err
}
