package league

import (
	"encoding/json"
	"slices"
	"strings"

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
