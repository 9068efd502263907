package game

import (
	"fmt"

	"github.com/postmatch/postmatch/internal/limit"
)

func (p Problem) standsForMore() bool { return p.MoreErrors+p.MoreWarnings > 0 }

func (ps Problems) count() (errors, warnings int) {
	for _, p := range ps {
		switch {
		case p.standsForMore():
			errors, warnings = errors+p.MoreErrors, warnings+p.MoreWarnings
		case p.Severity == Error:
			errors++
		default:
			warnings++
		}
	}
	return errors, warnings
}

// abridged keeps the first problems, errors before warnings, and counts the rest
// with any that were counted before. It keeps the last error too, which may say
// why the reading stopped.
func (ps Problems) abridged() Problems {
	room, last := map[Severity]int{}, -1
	for i, p := range ps {
		if p.Severity == Error && !p.standsForMore() {
			room[Error], last = min(room[Error]+1, limit.Problems.Most), i
		}
	}
	room[Warning] = limit.Problems.Most - room[Error]
	room[Error]-- // for the last
	kept, rest := Problems{}, Problems{}
	for i, p := range ps {
		if i != last && (room[p.Severity] <= 0 || p.standsForMore()) {
			rest = append(rest, p)
			continue
		}
		room[p.Severity]--
		kept = append(kept, p)
	}
	if len(rest) == 0 {
		return kept
	}
	more := Problem{Severity: Warning, Remedy: "Mend those above, and check again."}
	if more.MoreErrors, more.MoreWarnings = rest.count(); more.MoreErrors > 0 {
		more.Severity = Error
	}
	more.Message = fmt.Sprintf("only %s are shown, of %s", limit.Problems, limit.Figure(len(kept)+more.MoreErrors+more.MoreWarnings))
	return append(kept, more)
}
