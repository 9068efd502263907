package league

import (
	"context"
	"fmt"

	"github.com/postmatch/postmatch/internal/store"
)

// StaleError refuses orders that were written before the turn or the club's
// orders last changed.
type StaleError struct {
	Seen, Now Mark
	Next      When
}

func (e *StaleError) Error() string {
	if e.Seen.turn() != e.Next.Turn {
		return fmt.Sprintf("these orders were begun for another turn, and the league is now at %s", e.Next)
	}
	return "newer orders have come in for this club since these were begun"
}

// AnyMark is for a sender who has asked for no guard.
const AnyMark Mark = "*"

// SubmitOver is Submit for a sender who last saw things at a mark. If they have
// moved on it returns a StaleError, unless the cause is these very orders, which
// it then acknowledges again. Requests, such as warm-ups, are answered inside
// work; if that refuses, the orders stand and a warning says why.
func (l *League) SubmitOver(ctx context.Context, seen Mark, o Orders, work func(func() error) error) (Acknowledgement, error) {
	o.Received = l.db.Now() // before any wait for the league
	j, err := write(ctx, l, func(w *store.Writer, p *position) (judgement, error) { return l.submitOver(w, p, seen, o) })
	if err != nil {
		return Acknowledgement{}, err
	}
	for _, request := range j.requests {
		err := work(func() error {
			j.Answers = append(j.Answers, workOut(request))
			return nil
		})
		if err != nil {
			j.Problems.Warn(0, "", "the orders are stored, but not all that they ask for was worked out", err.Error())
			break
		}
	}
	j.Problems = j.Problems.Sorted()
	return j.Acknowledgement, nil
}

func (l *League) submitOver(w *store.Writer, p *position, seen Mark, o Orders) (judgement, error) {
	d, err := loadDocket(&w.Reader, p.turn)
	if err != nil {
		return judgement{}, err
	}
	now := d.mark(o.By.Club)
	if seen == now || seen == AnyMark {
		return l.submit(w, p, o)
	}
	j, err := l.judge(&w.Reader, p, o)
	switch sent := d.versions(o.By.Club, notWithdrawn); {
	case err != nil:
		return j, err
	case seen.turn() == p.turn && len(sent) > 0 && sent[len(sent)-1].Text == j.version.Text:
		j.Stored = !j.Refused()
		return j, nil
	case seen.Stale(now):
		return j, &StaleError{seen, now, p.when()}
	}
	return l.submit(w, p, o) // only questions have come meanwhile
}
