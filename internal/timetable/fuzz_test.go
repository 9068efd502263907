package timetable

import (
	"slices"
	"testing"
	"time"

	"github.com/postmatch/postmatch/internal/game"
)

// A schedule that is accepted reads back from its own form, and its deadlines are in order and move on.
func FuzzSchedule(f *testing.F) {
	f.Add("2030-03-31 01:30", "2w", "Europe/London", "3d", "auto", "never")
	f.Add("2030-01-25 18:00", "1 day 12 hours", "UTC", "", "36h", "90m")
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	classes := []game.Arrival{game.UltraEarly, game.Early, game.OnTime}
	f.Fuzz(func(t *testing.T, next, every, zone, early, ultraEarly, remind string) {
		table, err := New(Form{Next: next, Every: every, Zone: zone, Early: early, UltraEarly: ultraEarly, Remind: remind}, 1, classes, now)
		if err != nil {
			return
		}
		again, err := New(table.Form(), 1, classes, now)
		must(t, err)
		equal(t, again.Form(), table.Form())
		for turn := 2; turn < 5; turn++ {
			played := table.Final()
			table.Open(turn, played)
			if !table.Final().After(played) || !slices.IsSortedFunc(table.Deadlines, func(a, b Deadline) int { return a.At.Compare(b.At) }) {
				t.Fatalf("after %s come %+v", played, table.Deadlines)
			}
		}
	})
}
