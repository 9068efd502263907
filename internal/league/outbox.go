package league

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/store"
)

// Reply is an answer to a message, rendered when that message was read.
type Reply struct {
	Text string `json:"text"`
	HTML string `json:"html"`
	// InReplyTo and References are the message ids that keep it in its thread.
	InReplyTo  string   `json:"in_reply_to,omitempty"`
	References []string `json:"references,omitempty"`
}

func queueReply(w *store.Writer, to store.MemberID, subject string, reply Reply) error {
	body, err := json.Marshal(reply)
	if err != nil {
		return err
	}
	return w.AddLetter(store.Letter{Member: to, Kind: store.Reply, Subject: names.Tidy(subject), Body: body})
}

// audience picks among a league's present members.
type audience func(store.Member) bool

func everyone(store.Member) bool { return true }
func theGMs(m store.Member) bool { return m.Club == 0 }

// queue addresses a copy of a letter to each of an audience, and counts them.
func (l *League) queue(w *store.Writer, to audience, letter store.Letter) (int, error) {
	members, err := w.Members()
	if err != nil {
		return 0, err
	}
	members = slices.DeleteFunc(members, func(m store.Member) bool { return m.UntilTurn != 0 || !to(m) })
	letter.Subject = l.Name() + ": " + letter.Subject
	for _, m := range members {
		letter.Member = m.ID
		if err := w.AddLetter(letter); err != nil {
			return 0, err
		}
	}
	return len(members), nil
}

// announce queues a notice.
func (l *League) announce(w *store.Writer, to audience, subject string, paragraphs ...string) error {
	_, err := l.queue(w, to, store.Letter{Kind: store.Notice, Subject: subject, Body: []byte(strings.Join(paragraphs, "\n"))})
	return err
}

func (l *League) queueReports(w *store.Writer, to audience, t store.Turn) (int, error) {
	subject := "report of " + when(t.Number, t.Calendar).String()
	if t.Corrected {
		subject = "corrected " + subject
	}
	return l.queue(w, to, store.Letter{Kind: store.Report, Turn: t.Number, Subject: subject})
}

// Unsent is a letter that has not gone out.
type Unsent struct {
	To       Person    `json:"to"`
	Subject  string    `json:"subject"`
	Queued   time.Time `json:"queued"`
	Attempts int       `json:"attempts"`
	// Error is why the last attempt failed, if it did.
	Error string `json:"error,omitempty"`
	// Next is the time of the next attempt. It is zero once Failed is set.
	Next   time.Time `json:"next_attempt,omitzero"`
	Failed bool      `json:"failed"`
}

// Outbox lists the letters that wait or have failed, oldest first. It is for the GM.
func (l *League) Outbox(ctx context.Context) ([]Unsent, error) {
	unsent := []Unsent{}
	err := l.db.Read(ctx, l.row.ID, func(r *store.Reader) error {
		members, err := r.Members()
		if err != nil {
			return err
		}
		letters, err := r.UnsentLetters()
		for _, letter := range letters {
			m, ok := serving(members, withID(letter.Member))
			if !ok {
				continue
			}
			u := Unsent{
				To: Person{m.Name, m.Email}, Subject: letter.Subject, Queued: letter.Queued,
				Attempts: letter.Attempts, Error: letter.LastError, Failed: letter.State == store.Failed,
			}
			if !u.Failed {
				u.Next = letter.Due
			}
			unsent = append(unsent, u)
		}
		return err
	})
	return unsent, err
}

func withID(id store.MemberID) audience { return func(m store.Member) bool { return m.ID == id } }

// RetryLetters makes every letter that has met an error due now, and counts them.
func (l *League) RetryLetters(ctx context.Context) (n int, err error) {
	err = l.db.Write(ctx, l.row.ID, func(w *store.Writer) error {
		if n, err = w.RetryLetters(); err != nil || n == 0 {
			return err
		}
		return note(w, "Had the letters that failed tried again.")
	})
	return n, err
}

// Resend queues a turn's report again, for a club's manager or, with club 0,
// for every member. It counts the letters. The turn may be LastTurn.
func (l *League) Resend(ctx context.Context, turn int, club game.ClubID) (int, error) {
	return write(ctx, l, func(w *store.Writer, p *position) (int, error) {
		t, err := playedTurn(&w.Reader, turn)
		if err != nil {
			return 0, err
		}
		if err := note(w, "Had the report of turn %d sent again.", t.Number); err != nil {
			return 0, err
		}
		if club == 0 {
			if err := w.CancelLetters(store.Report, t.Number); err != nil {
				return 0, err
			}
			return l.queueReports(w, everyone, t)
		}
		name, err := p.club(club)
		if err != nil {
			return 0, err
		}
		n, err := l.queueReports(w, managerOf(club), t)
		if err == nil && n == 0 {
			err = refuse("%s has no manager", name.Name)
		}
		return n, err
	})
}
