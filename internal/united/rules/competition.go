package rules

import (
	"fmt"
	"strings"

	"github.com/postmatch/postmatch/internal/names"
)

// Competition is the league or one of the knock-outs, in the order of play.
type Competition int

// The competitions.
const (
	League Competition = iota
	Cup
	Shield
	Bowl
	SuperCup
)

// KnockOuts lists every competition but the league.
var KnockOuts = []Competition{Cup, Shield, Bowl, SuperCup}

var competitionNames = [...]string{"League", "Cup", "Shield", "Bowl", "SuperCup"}

// ParseCompetition reads a competition's name.
func ParseCompetition(word string) (Competition, error) {
	for c, name := range competitionNames {
		if strings.EqualFold(name, names.Key(word)) {
			return Competition(c), nil
		}
	}
	return 0, fmt.Errorf("%q is not one of League, Cup, Shield, Bowl and SuperCup", word)
}

func (c Competition) String() string { return competitionNames[c] }

// Legs is the number of matches in a tie.
func (c Competition) Legs() int {
	if c == SuperCup {
		return 2
	}
	return 1
}

// Neutral reports whether its matches have no home advantage.
func (c Competition) Neutral() bool { return c != League && c != SuperCup }

// MarshalText writes the name in lower case.
func (c Competition) MarshalText() ([]byte, error) { return []byte(strings.ToLower(c.String())), nil }

// UnmarshalText reads what ParseCompetition does.
func (c *Competition) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCompetition(string(text))
	return err
}

// Slot names one of a club's matches in a session, as its orders do.
type Slot struct {
	Competition Competition `json:"competition"`
	// Match numbers a club's league matches from 1, home before away.
	Match int `json:"match,omitempty"`
}

func (s Slot) String() string {
	if s.Competition == League {
		return fmt.Sprintf("Match %d", s.Match)
	}
	return s.Competition.String()
}
