package league

import (
	"context"
	"fmt"
	"strings"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// Mark stands for a turn, and a club's orders or the GM's rulings for it, as somebody saw them.
type Mark string

func newMark(turn, count int) Mark { return Mark(fmt.Sprintf("%d.%d", turn, count)) }

// mark counts a club's orders and, after a q, any texts that held only questions.
func (d docket) mark(club game.ClubID) Mark {
	orders := len(d.versions(club, stands))
	if questions := len(d.versions(club, notWithdrawn)) - orders; questions > 0 {
		return newMark(d.turn, orders) + Mark(fmt.Sprint("q", questions))
	}
	return newMark(d.turn, orders)
}

func notWithdrawn(s store.Submission) bool { return !s.Withdrawn }

func (m Mark) turn() (turn int) {
	_, _ = fmt.Sscanf(string(m), "%d.", &turn) // a mark that cannot be read is stale
	return turn
}

// Stale reports whether the turn or the orders have changed since. Questions change neither.
func (m Mark) Stale(now Mark) bool {
	before, _, _ := strings.Cut(string(m), "q")
	after, _, _ := strings.Cut(string(now), "q")
	return before != after
}

// Tray is what a club has sent for the next turn.
type Tray struct {
	// Entry is as the game would be given it, but with late orders too.
	Entry game.Entry
	Mark  Mark
}

// Tray returns a club's orders for a turn. It does not open the world.
func (l *League) Tray(ctx context.Context, club game.ClubID, turn int) (tray Tray, err error) {
	err = l.db.Read(ctx, l.row.ID, func(r *store.Reader) error {
		d, err := loadDocket(r, turn)
		tray = Tray{d.entry(club), d.mark(club)}
		tray.Entry.Versions = d.versions(club, stands)
		return err
	})
	return tray, err
}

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

// SubmitOver is Submit for a manager who last saw things at a mark. If they have
// moved on it returns a StaleError, unless the cause is these very orders, which
// it then acknowledges again.
func (l *League) SubmitOver(ctx context.Context, seen Mark, o Orders) (Acknowledgement, error) {
	j, err := write(ctx, l, func(w *store.Writer, p *position) (judgement, error) {
		d, err := loadDocket(&w.Reader, p.turn)
		if err != nil {
			return judgement{}, err
		}
		now := d.mark(o.By.Club)
		if seen == now {
			return l.submit(w, p, o)
		}
		j, err := l.judge(&w.Reader, p, o)
		sent := d.versions(o.By.Club, notWithdrawn)
		if err == nil && (seen.turn() != p.turn || len(sent) == 0 || sent[len(sent)-1].Text != j.version.Text) {
			if !seen.Stale(now) {
				return l.submit(w, p, o) // only questions have come meanwhile
			}
			err = &StaleError{seen, now, p.when()}
		}
		j.Stored = true
		return j, err
	})
	if err != nil {
		return Acknowledgement{}, err
	}
	return j.answered(), nil
}
