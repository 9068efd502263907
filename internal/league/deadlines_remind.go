package league

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
	"github.com/postmatch/postmatch/internal/timetable"
)

// out lists the clubs that would miss the turn if it were played now.
func (d docket) out(clubs []game.Club) []game.ClubID {
	var out []game.ClubID
	for _, club := range clubs {
		if d.playerOf(club) == Missed {
			out = append(out, club.ID)
		}
	}
	return out
}

func (l *League) nextDocket(r *store.Reader) (*position, docket, error) {
	p, err := l.position(r)
	if err != nil {
		return nil, docket{}, err
	}
	d, err := loadDocket(r, p.turn)
	return p, d, err
}

// allIn is when a turn that waits for everyone is due, or the zero time while
// any club is out. With no orders at all it waits for its deadline, or a league
// of computer managers would never stop.
func (l *League) allIn(r *store.Reader) (time.Time, error) {
	p, d, err := l.nextDocket(r)
	if err != nil || len(d.out(p.world.Clubs())) > 0 || !slices.ContainsFunc(d.submissions, counts) {
		return time.Time{}, err
	}
	return d.submissions[len(d.submissions)-1].Received.Add(timetable.AllInWait), nil
}

// remind writes to the managers who are not yet in, once for each deadline.
func (l *League) remind(w *store.Writer, c *clock) error {
	deadline, at, ok := c.reminder(w.Now())
	if !ok || at.After(w.Now()) {
		return nil
	}
	c.Reminded = deadline.At
	p, d, err := l.nextDocket(&w.Reader)
	if err != nil {
		return err
	}
	if err := w.CancelLetters(store.Reminder, c.Turn); err != nil {
		return err
	}
	out := d.out(p.world.Clubs())
	lines := append([]string{fmt.Sprintf("Your orders for %s are not in yet.", p.when())}, c.view(w.Now()).Lines()...)
	_, err = l.queue(w, func(m store.Member) bool { return slices.Contains(out, m.Club) }, store.Letter{
		Kind: store.Reminder, Turn: c.Turn, Body: []byte(strings.Join(lines, "\n")),
		Subject: fmt.Sprintf("the %s is %s", deadline.Name(), c.Schedule.Zone.Say(deadline.At)),
	})
	return err
}

// reminder drops one whose orders have come in, or whose time has gone.
func (p *press) reminder(r *store.Reader, row store.Letter, to store.Member, letter *Letter) error {
	now, err := p.position(r)
	if err != nil {
		return err
	}
	d, err := loadDocket(r, now.turn)
	if err != nil {
		return err
	}
	c, err := loadClock(r)
	if err != nil {
		return err
	}
	if c == nil || now.turn != row.Turn || r.Now().After(c.Final()) || !slices.Contains(d.out(now.world.Clubs()), to.Club) {
		return errStale
	}
	letter.Document = notice(row)
	letter.Sheet, err = p.league.sheet(r, now, to.Club)
	return err
}
