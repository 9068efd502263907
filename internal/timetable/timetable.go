package timetable

import (
	"fmt"
	"slices"
	"time"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/lists"
)

// Timetable is a schedule, and where the next turn stands on it.
type Timetable struct {
	Schedule Schedule `json:"schedule"`
	Turn     int      `json:"turn"`
	// Deadlines are the turn's own, earliest first, as the GM may have moved them.
	Deadlines []Deadline `json:"deadlines"`
	// Paused is when the clock was stopped, if it is.
	Paused time.Time `json:"paused,omitzero"`
	// Changed is when the turn opened or the GM last dealt with its deadlines,
	// and Changes counts such times.
	Changed time.Time `json:"changed"`
	Changes int       `json:"changes"`
}

// Final is the turn's last deadline.
func (t *Timetable) Final() time.Time { return t.Deadlines[len(t.Deadlines)-1].At }

// IsPaused reports whether the clock is stopped.
func (t *Timetable) IsPaused() bool { return !t.Paused.IsZero() }

// Passed reports whether a deadline has gone by. None does during a pause.
func (t *Timetable) Passed(d Deadline, now time.Time) bool {
	return now.After(d.At) && (!t.IsPaused() || t.Paused.After(d.At))
}

// Arrival classes orders by their time of receipt. The deadline is rigid (K.1.1).
func (t *Timetable) Arrival(received time.Time) game.Arrival {
	if open := t.open(received); len(open) > 0 {
		return open[0].Class
	}
	return game.Late
}

// open is the part of Deadlines that has not passed.
func (t *Timetable) open(now time.Time) []Deadline {
	i := slices.IndexFunc(t.Deadlines, func(d Deadline) bool { return !t.Passed(d, now) })
	if i < 0 {
		return nil
	}
	return t.Deadlines[i:]
}

func (t *Timetable) classes() []game.Arrival {
	return lists.Map(t.Deadlines, func(d Deadline) game.Arrival { return d.Class })
}

func (t *Timetable) touch(now time.Time) { t.Changed, t.Changes = now, t.Changes+1 }

// Open moves on to a turn that has just become the next.
func (t *Timetable) Open(turn int, now time.Time) {
	t.Turn, t.Deadlines = turn, t.Schedule.after(now, t.classes())
	t.touch(now)
}

// Pause stops the clock, unless it is stopped.
func (t *Timetable) Pause(now time.Time) {
	if !t.IsPaused() {
		t.Paused = now
		t.touch(now)
	}
}

// Resume starts the clock. If a deadline fell in the pause, it and the later
// ones move by the fewest whole days that give a day's notice.
func (t *Timetable) Resume(now time.Time) {
	if open := t.open(now); len(open) > 0 && open[0].At.Before(now) {
		zone := t.Schedule.Zone
		t.move(open, (zone.wall(now).since(zone.wall(open[0].At))/Day+2)*Day)
	}
	t.Paused = time.Time{}
	t.touch(now)
}

// Extend puts back the deadlines that have not passed, or else the final one.
// With reopen it puts back all of them. Later turns keep to the schedule.
func (t *Timetable) Extend(by Span, reopen bool, now time.Time) error {
	if final := t.Schedule.Zone.add(t.Final(), by); !final.After(now) {
		return fmt.Errorf("that would make the final deadline %s, which has passed", t.Schedule.Zone.Say(final))
	}
	moved := t.Deadlines
	if !reopen {
		moved = moved[len(moved)-max(1, len(t.open(now))):]
	}
	t.move(moved, by)
	t.touch(now)
	return nil
}

func (t *Timetable) move(deadlines []Deadline, by Span) {
	for i, d := range deadlines {
		deadlines[i].At = t.Schedule.Zone.add(d.At, by)
	}
}

// Reminder finds the next deadline that managers are reminded of, and when.
// The ultra-early one is only a bonus, and has none.
func (t *Timetable) Reminder(after time.Time) (d Deadline, at time.Time, ok bool) {
	for _, d := range t.Deadlines {
		if t.Schedule.Remind > 0 && d.Class != game.UltraEarly && d.At.After(after) {
			return d, t.Schedule.Zone.add(d.At, -t.Schedule.Remind), true
		}
	}
	return Deadline{}, time.Time{}, false
}
