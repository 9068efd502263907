package league

import (
	"context"
	"fmt"
	"time"

	"github.com/postmatch/postmatch/internal/store"
)

// take acts on a message that has a club's passcode.
func (l *League) take(ctx context.Context, m Message, s sender) (receipt Receipt, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("a fault in the program: %v", fault)
		}
	}()
	return write(ctx, l, func(w *store.Writer, p *position) (Receipt, error) {
		club, err := p.club(s.club)
		if err != nil {
			return Receipt{}, err
		}
		r := response{Message: m, league: l.Name(), club: club}
		if m.ClubLine == 0 {
			r.Orders = m.ordersFor(club)
		}
		if m.Doubt == "" && !m.OnlyRequests {
			j, err := l.submit(w, p, Orders{Text: r.Orders, By: Actor{Club: club.ID}, Received: m.Received})
			if err != nil {
				return Receipt{}, err
			}
			r.Acknowledgement = j.answered()
		}
		if err := l.grant(w, &r); err != nil {
			return Receipt{}, err
		}
		row, err := s.row(m, r.why())
		if err != nil {
			return Receipt{}, err
		}
		receipt := Receipt{Fate: MailTaken, League: l.Name(), Club: club.Name, Turn: r.For.Turn, Why: r.why()}
		if row.State == store.Held {
			receipt.Fate, receipt.Turn = MailHeld, 0
			if err := l.tellGMs(w, m, r.why()); err != nil {
				return Receipt{}, err
			}
		}
		if err := w.AddMessage(row); err != nil {
			return Receipt{}, err
		}
		return receipt, r.queue(w)
	})
}

// grant meets a manager's requests to the host.
func (l *League) grant(w *store.Writer, r *response) error {
	members, err := w.Members()
	manager, ok := serving(members, managerOf(r.club.ID))
	if !ok {
		return err
	}
	if r.Attachment != "" {
		if format, unclear := ParseAttachment(r.Attachment); unclear != nil {
			r.granted = append(r.granted, "What is attached to your reports has not changed: "+unclear.Error()+".")
		} else if err := setAttachment(w, manager.Email, format); err != nil {
			return err
		} else {
			r.granted = append(r.granted, "From now on, your reports come with "+format.Phrase()+".")
		}
	}
	if r.NewPasscode {
		r.granted = append(r.granted, "Your passcode has been changed. The new one is made for you, and comes in a message of its own.")
		_, err = l.changePasscode(w, r.club.ID)
	}
	return err
}

// Phrase is as in "a PDF attached".
func (a Attachment) Phrase() string {
	return map[Attachment]string{Word: "a Word file attached", PDF: "a PDF attached", NoAttachment: "nothing attached"}[a]
}

// Anybody can forge a manager's address, and a machine that answers all mail
// would answer ours for ever, so a manager is warned only so often.
const (
	mostWarnings  = 3
	warningPeriod = 24 * time.Hour
)

// hold keeps a message for a person to deal with. It opens no league's state.
func (h *Host) hold(ctx context.Context, m Message, s sender, why string) (Receipt, error) {
	receipt := Receipt{Fate: MailHeld, Why: why}
	row, err := s.row(m, why)
	if err != nil {
		return Receipt{}, err
	}
	l := s.league
	if l == nil {
		return receipt, h.db.AddMessage(ctx, row)
	}
	if !s.stray {
		receipt.League = l.Name()
	}
	return receipt, l.db.Write(ctx, l.row.ID, func(w *store.Writer) error {
		if !m.Automatic && s.club != 0 {
			if row.Warned, err = warn(w, m, s, why); err != nil {
				return err
			}
		}
		waiting, err := w.CountHeld()
		if err == nil && !s.stray && (waiting == 0 || s.proven || row.Warned != "") {
			err = l.tellGMs(w, m, why)
		}
		if err != nil {
			return err
		}
		return w.AddMessage(row)
	})
}

// warn tells a manager that a message was not taken, and returns whom it told.
func warn(w *store.Writer, m Message, s sender, why string) (store.MemberID, error) {
	members, err := w.Members()
	manager, ok := serving(members, managerOf(s.club))
	if !ok {
		return "", err
	}
	if n, err := w.CountWarnings(manager.ID, m.Received.Add(-warningPeriod)); err != nil || n >= mostWarnings {
		return "", err
	}
	if s.stray {
		m.Subject = "" // this league's GM can see its letters' subjects
	}
	return manager.ID, queueAnswer(w, manager.ID, m, warning(m, s, why))
}

func (l *League) tellGMs(w *store.Writer, m Message, why string) error {
	return l.announce(w, theGMs, "a message waits for you",
		fmt.Sprintf("A message from %s was not taken. %s", m.From, why),
		`Read it on the site's Mail page, or with "postmatch mail waiting". You can place it on a club, with its time of receipt, or dismiss it.`)
}
