package orders

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

// Assistant hands the club to the computer for some sessions (K.3.2).
type Assistant struct {
	At
	// From is 0 to call the assistant off.
	From, To int
	Trades   bool
}

func (a Assistant) String() string {
	text := fmt.Sprintf("Assistant for sessions %d to %d", a.From, a.To)
	switch a.From {
	case 0:
		return "Assistant off"
	case a.To:
		text = fmt.Sprintf("Assistant for session %d", a.From)
	}
	if a.Trades {
		text += ", may trade"
	}
	return text
}

var (
	assistantOff  = regexp.MustCompile(`(?i)^(off|none|no|cancel(led)?)$`)
	assistantForm = regexp.MustCompile(`(?i)^(?:manager )?(for |in |from )?(?:sessions? )?(\w+)(?: ?(to|until|and|[-–]) ?(?:session )?(\w+))?(?:[,;]? \(?(?:and )?((?:may|can) trade|with trading|trading allowed)\)?)?$`)
)

func readAssistant(p *parser, s statement) reading {
	order := Assistant{At: s.at}
	if !assistantOff.MatchString(s.rest) {
		m := assistantForm.FindStringSubmatch(s.rest)
		if m == nil {
			return s.unreadable()
		}
		opening, first, joint, last := m[1], m[2], m[3], m[4]
		order.From, _ = count(first)
		order.To, _ = count(cmp.Or(last, first))
		order.Trades = m[5] != ""
		switch {
		case order.From < 1, order.To < order.From, strings.EqualFold(opening, "from ") && last == "":
			return s.because("K.3.2", "it needs the first and last session, in that order")
		case strings.EqualFold(joint, "and") && order.To > order.From+1:
			return s.because("K.3.2", "an assistant is booked for one run of sessions at a time")
		}
	}
	return reading{apply: func() { p.Add(order) }}
}
