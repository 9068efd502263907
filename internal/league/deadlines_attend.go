package league

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/store"
	"github.com/postmatch/postmatch/internal/timetable"
)

// mostFailures is how often a turn that fails is tried before it is held.
const mostFailures = 3

// Attend does what the league's deadlines call for by now: it reminds, holds or
// plays. It returns the turn that it played, if any. Any number of servers may
// call it at any time, and a turn is still played once.
func (l *League) Attend(ctx context.Context) (*Played, error) {
	ctx = Acting(ctx, ByClock, "")
	turn, since, err := l.falling(ctx)
	if err != nil {
		return nil, err
	}
	var unread error
	if !since.IsZero() {
		unread = l.emptyMailbox(ctx, since)
	}
	var played *Played
	err = l.db.Write(ctx, l.row.ID, func(w *store.Writer) error {
		c, err := loadClock(&w.Reader)
		if c == nil || !c.running() {
			return err
		}
		due, err := l.review(w, c)
		switch {
		case err != nil:
			return err
		case due.IsZero() || due.After(w.Now()) || c.Turn != turn || !due.Equal(since):
			return c.save(w, due)
		case unread != nil:
			return l.await(w, c, unread)
		}
		result, err := (&runner{league: l}).turn(w)
		played = &result
		return err
	})
	if err == nil {
		return played, nil
	}
	if played != nil && ctx.Err() == nil {
		err = errors.Join(err, l.stumble(ctx, turn, err))
	}
	return nil, err
}

// falling says since when the next turn has been due, if it is. The mailbox is
// then emptied outside any transaction, since taking mail writes.
func (l *League) falling(ctx context.Context) (turn int, since time.Time, err error) {
	err = l.db.Read(ctx, l.row.ID, func(r *store.Reader) error {
		c, err := loadClock(r)
		if c == nil {
			return err
		}
		if err := c.clear(r); err != nil {
			return err
		}
		due, err := l.due(r, c)
		if !due.After(r.Now()) {
			turn, since = c.Turn, due
		}
		return err
	})
	return turn, since, err
}

// review sends what letters are called for, and says when the turn is due.
func (l *League) review(w *store.Writer, c *clock) (time.Time, error) {
	err := c.clear(&w.Reader)
	switch {
	case err != nil:
	case c.Held:
		err = l.announceHold(w, c)
	case !c.expired():
		err = l.remind(w, c)
	case c.Schedule.Play == timetable.ByGM && !c.Handed:
		c.Handed = true
		err = l.announce(w, theGMs, fmt.Sprintf("turn %d is ready to play", c.Turn), "Its final deadline has passed, and it waits for your word.")
	}
	if err != nil {
		return time.Time{}, err
	}
	due, err := l.due(&w.Reader, c)
	if !c.Held && (due.IsZero() || due.After(w.Now())) {
		c.Trouble = ""
	}
	return due, err
}

// due is when the turn may be played as things stand, or the zero time.
func (l *League) due(r *store.Reader, c *clock) (time.Time, error) {
	switch {
	case !c.running() || c.Schedule.Play == timetable.ByGM:
	case c.expired():
		return c.Final(), nil
	case c.Schedule.Play == timetable.AllIn:
		return l.allIn(r)
	}
	return time.Time{}, nil
}

// await leaves a turn that is due until the mailbox can be read.
func (l *League) await(w *store.Writer, c *clock, unread error) error {
	told := c.Trouble != ""
	c.Trouble = "The turn is due, but waits: " + names.Tidy(unread.Error()) + "."
	if !told {
		err := l.announce(w, theGMs, fmt.Sprintf("turn %d waits for the mailbox", c.Turn), c.Trouble,
			"Orders that were sent in time may be in it. The turn will be played as soon as it can be read.")
		if err != nil {
			return err
		}
	}
	return c.save(w)
}

// stumble notes that a turn failed, in a transaction of its own.
func (l *League) stumble(ctx context.Context, turn int, failure error) error {
	return l.db.Write(ctx, l.row.ID, func(w *store.Writer) error {
		c, err := loadClock(&w.Reader)
		if c == nil || c.Turn != turn || !c.running() {
			return err
		}
		c.Failures++
		c.Trouble = "Playing it failed: " + names.Tidy(failure.Error()) + "."
		if c.Held = c.Failures >= mostFailures; c.Held {
			if err := l.announceHold(w, c); err != nil {
				return err
			}
		}
		return c.save(w)
	})
}

func (l *League) announceHold(w *store.Writer, c *clock) error {
	if err := note(w, "Held turn %d. %s", c.Turn, c.Trouble); err != nil {
		return err
	}
	return l.announce(w, theGMs, fmt.Sprintf("turn %d is held", c.Turn), c.Trouble,
		"It will not play itself until you act. You can extend the deadlines, play the turn yourself, or resume, which leaves them as they are.")
}
