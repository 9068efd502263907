package league

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
	"github.com/postmatch/postmatch/internal/timetable"
)

// SetSchedule gives the league deadlines, or amends those that it has.
func (l *League) SetSchedule(ctx context.Context, form timetable.Form) (*Deadlines, error) {
	return l.retime(ctx, func(w *store.Writer, c *clock, turn int) (*clock, error) {
		if c != nil {
			return c, c.Amend(form, w.Now())
		}
		t, err := timetable.New(form, turn, l.game.Deadlines(), w.Now())
		if err != nil {
			return nil, err
		}
		return &clock{Timetable: *t}, nil
	})
}

// Extend puts back the turn's deadlines that have not passed, or else the final
// one; with reopen, all of them. It releases a turn that is held.
func (l *League) Extend(ctx context.Context, by timetable.Span, reopen bool) (*Deadlines, error) {
	return l.retime(ctx, func(w *store.Writer, c *clock, _ int) (*clock, error) {
		if c == nil {
			return nil, ErrNoDeadlines
		}
		return c, c.Extend(by, reopen, w.Now())
	})
}

// Resume ends a pause, and releases a turn that is held.
func (l *League) Resume(ctx context.Context) (*Deadlines, error) {
	return l.retime(ctx, func(w *store.Writer, c *clock, _ int) (*clock, error) {
		switch {
		case c == nil:
			return nil, ErrNoDeadlines
		case c.running():
			return nil, errors.New("the deadlines are neither paused nor held")
		}
		if c.IsPaused() {
			c.Resume(w.Now())
		}
		c.progress = progress{Cleared: w.Now()}
		return c, nil
	})
}

// retime makes a change to the clock, which may be nil, and tells every member
// if it moves a deadline or ends a pause.
func (l *League) retime(ctx context.Context, change func(*store.Writer, *clock, int) (*clock, error)) (*Deadlines, error) {
	return write(ctx, l, func(w *store.Writer, p *position) (*Deadlines, error) {
		d, err := loadDocket(&w.Reader, p.turn)
		if err != nil {
			return nil, err
		}
		if d.reopened() {
			return nil, fmt.Errorf("turn %d has been undone: play it again first", p.turn)
		}
		c, err := loadClock(&w.Reader)
		if err != nil {
			return nil, err
		}
		var was clock
		if c != nil {
			was = *c
			was.Deadlines = slices.Clone(c.Deadlines)
		}
		if c, err = change(w, c, p.turn); err != nil {
			return nil, err
		}
		if c.Schedule.Play != was.Schedule.Play && !c.Held {
			c.progress = progress{Cleared: c.Cleared}
		}
		switch same := slices.EqualFunc(was.Deadlines, c.Deadlines, func(a, b timetable.Deadline) bool { return a.At.Equal(b.At) }); {
		case !same:
			err = l.moved(w, c, d, p.world.Clubs())
		case was.IsPaused() && !c.IsPaused():
			err = l.announce(w, everyone, "the deadlines are running again", c.view(w.Now()).Lines()...)
		}
		if err != nil {
			return nil, err
		}
		return c.view(w.Now()), c.save(w)
	})
}

// moved follows up new deadlines, whose final one is always still to come.
func (l *League) moved(w *store.Writer, c *clock, d docket, clubs []game.Club) error {
	c.progress = progress{Cleared: w.Now()}
	for _, club := range clubs {
		if d.lateWaiting(club.ID) {
			if err := w.AcceptLate(club.ID, d.turn, "the deadline was moved"); err != nil {
				return err
			}
		}
	}
	if err := w.CancelLetters(store.Reminder, d.turn); err != nil {
		return err
	}
	view := c.view(w.Now())
	return l.announce(w, everyone, fmt.Sprintf("new deadlines for turn %d", d.turn), append(view.Lines(), view.Rule())...)
}

// Pause stops the clock: no deadline passes, and no turn plays itself.
func (l *League) Pause(ctx context.Context) (d *Deadlines, err error) {
	err = l.db.Write(ctx, l.row.ID, func(w *store.Writer) error {
		c, err := needClock(&w.Reader)
		if err != nil {
			return err
		}
		if c.IsPaused() {
			return errors.New("the deadlines are paused already")
		}
		if err := c.pause(w); err != nil {
			return err
		}
		d = c.view(w.Now())
		return l.announce(w, everyone, "the deadlines are paused", d.Alert(), "You will be told when they run again.")
	})
	return d, err
}

func (c *clock) pause(w *store.Writer) error {
	c.Pause(w.Now())
	if err := w.CancelLetters(store.Reminder, c.Turn); err != nil {
		return err
	}
	return c.save(w)
}

// DropSchedule leaves the league with no deadlines.
func (l *League) DropSchedule(ctx context.Context) error {
	return l.db.Write(ctx, l.row.ID, func(w *store.Writer) error {
		c, err := needClock(&w.Reader)
		if err != nil {
			return err
		}
		if err := w.CancelLetters(store.Reminder, c.Turn); err != nil {
			return err
		}
		if err := w.DropTimetable(); err != nil {
			return err
		}
		return l.announce(w, everyone, "there are no more deadlines", "From now on, turns are played on the GM's word.")
	})
}
