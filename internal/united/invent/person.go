// Package invent makes up footballers, clubs and whole squads.
package invent

import (
	"strings"

	"github.com/postmatch/postmatch/internal/dice"
)

// nameTries is how often Person tries each form of name before a longer one.
const nameTries = 200

// Person returns a footballer's name that is not taken. When plain names run
// short it turns to double-barrelled ones, and then adds a middle name. Only a
// taken that refuses all of those billions gets back a name that it refused.
func Person(d *dice.Stream, taken func(name string) bool) string {
	var name string
	for try := range 3 * nameTries {
		origin := origins[d.Weighted(originShares)]
		first, last := dice.Pick(d, origin.firstNames), dice.Pick(d, origin.surnames)
		if try >= nameTries {
			last += "-" + dice.Pick(d, origins[0].surnames)
		}
		if try >= 2*nameTries {
			first += " " + dice.Pick(d, origins[0].firstNames)
		}
		if name = first + " " + last; !taken(name) {
			break
		}
	}
	return name
}

func surname(name string) string { return name[strings.LastIndex(name, " ")+1:] }
