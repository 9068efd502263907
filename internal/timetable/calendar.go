package timetable

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	// calendarTurns is how many turns a calendar looks ahead.
	calendarTurns = 6
	calendarTime  = "20060102T150405Z"
	// longestLine is in bytes (RFC 5545, 3.1).
	longestLine = 75
)

// calendarText escapes a value of type TEXT (RFC 5545, 3.3.11).
var calendarText = strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`, "\n", `\n`, "\r", "")

// Calendar is an iCalendar file of the coming deadlines. An event keeps its UID
// when it moves, so id must stay the same for the life of the league.
func (t *Timetable) Calendar(league, id string) []byte {
	var c calendar
	c.lines("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Postmatch//Deadlines//EN",
		"X-WR-CALNAME:"+calendarText.Replace(league), "REFRESH-INTERVAL;VALUE=DURATION:PT6H")
	ahead := *t
	for range calendarTurns {
		status := "TENTATIVE"
		if ahead.Turn == t.Turn && !t.IsPaused() {
			status = "CONFIRMED"
		}
		for _, d := range ahead.Deadlines {
			c.lines("BEGIN:VEVENT", fmt.Sprintf("UID:%s-%d-%s", id, ahead.Turn, d.Class),
				"DTSTAMP:"+t.Changed.UTC().Format(calendarTime), "SEQUENCE:"+strconv.Itoa(t.Changes),
				"DTSTART:"+d.At.UTC().Format(calendarTime), "STATUS:"+status, "TRANSP:TRANSPARENT",
				"SUMMARY:"+calendarText.Replace(fmt.Sprintf("%s: %s for turn %d", league, d.Name(), ahead.Turn)), "END:VEVENT")
		}
		ahead.Open(ahead.Turn+1, ahead.Final())
	}
	c.lines("END:VCALENDAR")
	return c.Bytes()
}

type calendar struct{ bytes.Buffer }

// lines folds each line, between characters.
func (c *calendar) lines(lines ...string) {
	for _, line := range lines {
		for len(line) > longestLine {
			cut := longestLine
			for !utf8.RuneStart(line[cut]) {
				cut--
			}
			c.WriteString(line[:cut] + "\r\n")
			line = " " + line[cut:]
		}
		c.WriteString(line + "\r\n")
	}
}
