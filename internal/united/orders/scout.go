package orders

import (
	"fmt"
	"regexp"
)

// Scout buys a report on a club's sides of one session (H.5).
type Scout struct {
	At
	Club string
	// Session is 0 for the one that the orders are for.
	Session int
}

func (s Scout) String() string {
	if s.Session > 0 {
		return fmt.Sprintf("Scout %s session %d", s.Club, s.Session)
	}
	return "Scout " + s.Club
}

// Past reports whether it asks about a session before this one, which makes it
// a question to be answered at once (H.5.4).
func (s Scout) Past(session int) bool { return s.Session > 0 && s.Session < session }

var scoutForm = regexp.MustCompile(`(?i)^(.+?)(?:[,;]? \(?(?:(?:in|for|from) )?(?:this session|session:? ?(\w+))\)?)?$`)

func readScout(p *parser, s statement) reading {
	m := scoutForm.FindStringSubmatch(s.rest)
	if m == nil {
		return s.because("", "it names no club")
	}
	session, ok := count(m[2])
	if m[2] != "" && (!ok || session == 0) {
		return s.because("", "sessions are numbered from 1")
	}
	clubs := []string{m[1]}
	if p.doubts(reading{clubs: clubs}) > 0 && len(items(m[1])) > 1 {
		clubs = items(m[1])
	}
	return reading{clubs: clubs, apply: func() {
		for _, club := range clubs {
			p.Add(Scout{s.at, club, session})
		}
	}}
}
