package timetable

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/postmatch/postmatch/internal/game"
)

var united = []game.Arrival{game.UltraEarly, game.Early, game.OnTime}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func utc(text string) time.Time {
	t, err := time.Parse(wallLayout, text)
	if err != nil {
		panic(err)
	}
	return t
}

// fortnightly has Friday deadlines. The clocks go forward on 28 March 2027.
func fortnightly(t *testing.T) *Timetable {
	t.Helper()
	table, err := New(Form{Next: "2027-03-19 18:00", Every: "2w", Zone: "Europe/London"}, 1, united, utc("2027-03-05 18:00"))
	must(t, err)
	return table
}

func dates(t *Timetable) string {
	var all []string
	for _, d := range t.Deadlines {
		all = append(all, d.At.UTC().Format("2 Jan 15:04"))
	}
	return strings.Join(all, ", ")
}

func TestDeadlinesKeepTheirTimeOfDayAcrossDaylightSaving(t *testing.T) {
	table := fortnightly(t)
	equal(t, dates(table), "9 Mar 18:00, 12 Mar 18:00, 19 Mar 18:00")
	table.Open(2, table.Final())
	equal(t, dates(table), "23 Mar 18:00, 26 Mar 18:00, 2 Apr 17:00")

	stored, err := json.Marshal(table)
	must(t, err)
	table = new(Timetable)
	must(t, json.Unmarshal(stored, table))
	for turn := range 15 {
		table.Open(3+turn, table.Final())
	}
	equal(t, table.Schedule.Zone.Say(table.Final()), "Fri 29 Oct 2027, 18:00 BST")
	table.Open(18, table.Final())
	equal(t, dates(table), "2 Nov 18:00, 5 Nov 18:00, 12 Nov 18:00")
}

func TestATimeThatIsSkippedOrRepeatedIsReadAsTheLater(t *testing.T) {
	for _, c := range [][3]string{
		{"Europe/London", "2027-03-28 01:30", "Sun 28 Mar 2027, 02:30 BST"},
		{"Europe/London", "2027-03-28 00:30", "Sun 28 Mar 2027, 00:30 GMT"},
		{"Europe/London", "2027-03-28 12:00", "Sun 28 Mar 2027, 12:00 BST"},
		{"Europe/London", "2027-10-31 01:30", "Sun 31 Oct 2027, 01:30 GMT"},
		{"America/New York", "2027-03-14 02:30", "Sun 14 Mar 2027, 03:30 EDT"},
		{"America/New_York", "2027-11-07 01:30", "Sun 7 Nov 2027, 01:30 EST"},
		{"America/New_York", "2027-11-07 00:30", "Sun 7 Nov 2027, 00:30 EDT"},
		{"Australia/Sydney", "2027-10-03 02:30", "Sun 3 Oct 2027, 03:30 AEDT"},
	} {
		table, err := New(Form{Next: c[1], Every: "1d", Zone: c[0]}, 1, united, utc("2027-01-01 00:00"))
		must(t, err)
		equal(t, table.Schedule.Zone.Say(table.Final()), c[2])
		table.Open(2, table.Final())
		equal(t, table.Form().Next[11:], c[1][11:])
	}
}

func TestK12OrdersAreClassedByTheirTimeOfReceipt(t *testing.T) {
	table := fortnightly(t)
	for i, after := range []game.Arrival{game.Early, game.OnTime, game.Late} {
		d := table.Deadlines[i]
		equal(t, table.Arrival(d.At), d.Class)
		equal(t, table.Arrival(d.At.Add(time.Millisecond)), after)
	}
}

func TestTheNextTurnLeavesHalfTheUsualTime(t *testing.T) {
	for played, want := range map[string]string{
		"2027-03-06 12:00": "2027-03-19 18:00", // so quickly that the same deadlines serve
		"2027-03-10 12:00": "2027-04-02 18:00",
		"2027-03-21 18:00": "2027-04-02 18:00",
		"2027-03-21 18:01": "2027-04-16 18:00",
		"2027-01-01 12:00": "2027-01-22 18:00",
	} {
		table := fortnightly(t)
		table.Open(2, utc(played))
		equal(t, table.Form().Next, want)
	}
}

func TestAPauseStopsTheClock(t *testing.T) {
	table := fortnightly(t)
	table.Pause(utc("2027-03-10 12:00"))
	table.Resume(utc("2027-03-12 17:00"))
	equal(t, dates(table), "9 Mar 18:00, 12 Mar 18:00, 19 Mar 18:00")

	table.Pause(utc("2027-03-12 17:30"))
	equal(t, table.Arrival(utc("2027-03-20 12:00")), game.Early)
	table.Resume(utc("2027-03-21 19:00"))
	equal(t, dates(table), "9 Mar 18:00, 23 Mar 18:00, 30 Mar 17:00")
}

func TestAnExtensionMovesOnlyThisTurn(t *testing.T) {
	table := fortnightly(t)
	must(t, table.Extend(Hour, false, utc("2027-03-10 12:00")))
	equal(t, dates(table), "9 Mar 18:00, 12 Mar 19:00, 19 Mar 19:00")
	must(t, table.Extend(Hour, true, utc("2027-03-10 12:00")))
	equal(t, dates(table), "9 Mar 19:00, 12 Mar 20:00, 19 Mar 20:00")
	if table.Extend(Hour, false, utc("2027-03-20 12:00")) == nil {
		t.Error("a deadline was extended into the past")
	}
	must(t, table.Extend(Day, false, utc("2027-03-20 12:00")))
	must(t, table.Amend(table.Form(), utc("2027-03-20 12:00")))
	equal(t, dates(table), "9 Mar 19:00, 12 Mar 20:00, 20 Mar 20:00")
	table.Open(2, table.Final())
	equal(t, table.Form().Next, "2027-04-02 18:00")
}

func TestTheCalendarIsFoldedAndEscaped(t *testing.T) {
	table, name := fortnightly(t), "Sun; day, "+strings.Repeat("é", 50)
	file := string(table.Calendar(name, "ID"))
	for line := range strings.Lines(file) {
		if len(line) > 77 || !strings.HasSuffix(line, "\r\n") || strings.ToValidUTF8(line, "") != line {
			t.Errorf("bad line %q", line)
		}
	}
	file = strings.ReplaceAll(file, "\r\n ", "")
	equal(t, strings.Count(file, "BEGIN:VEVENT"), 18)
	for _, want := range []string{
		"UID:ID-1-on-time\r\nDTSTAMP:20270305T180000Z\r\nSEQUENCE:1\r\nDTSTART:20270319T180000Z\r\nSTATUS:CONFIRMED\r\n",
		"DTSTART:20270402T170000Z\r\nSTATUS:TENTATIVE\r\n",
		`SUMMARY:Sun\; day\, ` + strings.Repeat("é", 50) + ": early deadline (A) for turn 6\r\n",
	} {
		if !strings.Contains(file, want) {
			t.Errorf("no %q in\n%s", want, file)
		}
	}
	equal(t, table.Turn, 1)
}
