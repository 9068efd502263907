package league

import (
	"context"
	"fmt"
	"time"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// Mark stands for a turn, and a club's orders or the GM's rulings for it, as somebody saw them.
type Mark string

func newMark(turn, count int) Mark { return Mark(fmt.Sprintf("%d.%d", turn, count)) }

func (d docket) mark(club game.ClubID) Mark { return newMark(d.turn, len(d.versions(club, stands))) }

// Turn is the turn that a mark was made in, or 0.
func (m Mark) Turn() (turn int) {
	_, _ = fmt.Sscanf(string(m), "%d.", &turn) // a mark that cannot be read is stale
	return turn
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
	if e.Seen.Turn() != e.Next.Turn {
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
		if seen == d.mark(o.By.Club) {
			return l.submit(w, p, o)
		}
		j, err := l.judge(&w.Reader, p, o)
		sent := d.versions(o.By.Club, stands)
		if err == nil && (seen.Turn() != p.turn || len(sent) == 0 || sent[len(sent)-1].Text != j.version.Text) {
			err = &StaleError{seen, d.mark(o.By.Club), p.when()}
		}
		j.Stored = true
		return j, err
	})
	if err != nil {
		return Acknowledgement{}, err
	}
	return j.answered(), nil
}

// longestHistory bounds History.
const longestHistory = 100

// Sent is one set of orders in a club's history.
type Sent struct {
	Turn int       `json:"turn"`
	At   time.Time `json:"received_at"`
	game.Version
	OnlyQuestions bool `json:"only_questions"`
}

// History lists the latest orders sent for a club in its present manager's
// time, newest first.
func (l *League) History(ctx context.Context, club game.ClubID) ([]Sent, error) {
	history := []Sent{}
	err := l.db.Read(ctx, l.row.ID, func(r *store.Reader) error {
		members, err := r.Members()
		if err != nil {
			return err
		}
		manager, _ := serving(members, managerOf(club))
		received, err := r.ReceivedFrom(club, manager.FromTurn, longestHistory)
		for _, s := range received {
			history = append(history, Sent(s))
		}
		return err
	})
	return history, err
}
