package timetable

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/names"
)

// Span is a stretch on the wall clock, in minutes. A day leads to the same time
// tomorrow, even if the clocks change tonight.
type Span int

// The units of a span.
const (
	Minute Span = 1
	Hour        = 60 * Minute
	Day         = 24 * Hour
	Week        = 7 * Day

	longestSpan = 366 * Day
)

var (
	spanPart  = regexp.MustCompile(`(\d{1,6}) ?(weeks?|w|days?|d|hours?|h|minutes?|mins?|m),? ?`)
	spanUnits = map[byte]Span{'w': Week, 'd': Day, 'h': Hour, 'm': Minute}
)

// ParseSpan reads text such as "2w", "36h" or "1 day 12 hours".
func ParseSpan(typed string) (Span, error) {
	var total int64
	rest := spanPart.ReplaceAllStringFunc(strings.ToLower(names.Tidy(typed)), func(part string) string {
		m := spanPart.FindStringSubmatch(part)
		n, _ := strconv.ParseInt(m[1], 10, 64) // it has six digits at most
		total += n * int64(spanUnits[m[2][0]])
		return ""
	})
	if rest != "" || total == 0 || total > int64(longestSpan) {
		return 0, fmt.Errorf("%q is not a length of time up to a year, such as 2w, 3d or 1d12h", typed)
	}
	return Span(total), nil
}

// String is as in "1 day 12 hours".
func (s Span) String() string {
	var parts []string
	for _, unit := range []struct {
		n    Span
		name string
	}{{s / Day, "day"}, {s % Day / Hour, "hour"}, {s % Hour, "minute"}} {
		if unit.n > 0 {
			parts = append(parts, english.Count(unit.n, unit.name))
		}
	}
	return strings.Join(parts, " ")
}

func (s Span) duration() time.Duration { return time.Duration(s) * time.Minute }

// half keeps to whole days where it can.
func (s Span) half() Span {
	if s >= 2*Day {
		return s / 2 / Day * Day
	}
	return s / 2
}
