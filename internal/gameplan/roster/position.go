package roster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// Position is a player's place in the team.
type Position uint8

// The positions.
const (
	QB Position = iota
	RB
	TE
	OL
	WR
	DL
	LB
	DB
	K
	P
	// Positions is how many there are. Range over it to visit each.
	Positions
)

// trade is what a position is, how many a roster has, and what they can be strong at.
type trade struct {
	code   string
	places int
	// skills repeats a category to make it likelier.
	skills []playbook.Category
}

var trades = [Positions]trade{
	QB: {"QB", 2, []playbook.Category{playbook.ShortPass, playbook.LongPass}},
	RB: {"RB", 3, []playbook.Category{playbook.InsideRun, playbook.InsideRun, playbook.OutsideRun, playbook.OutsideRun, playbook.ShortPass, playbook.KickReturns}},
	TE: {"TE", 2, []playbook.Category{playbook.ShortPass, playbook.OutsideRun, playbook.PassProtection}},
	OL: {"OL", 5, []playbook.Category{playbook.InsideRun, playbook.OutsideRun, playbook.PassProtection, playbook.PassProtection}},
	WR: {"WR", 4, []playbook.Category{playbook.ShortPass, playbook.ShortPass, playbook.LongPass, playbook.LongPass, playbook.PuntReturns, playbook.KickReturns}},
	DL: {"DL", 5, []playbook.Category{playbook.InsideRunDefence, playbook.OutsideRunDefence, playbook.PassRush, playbook.PassRush}},
	LB: {"LB", 5, []playbook.Category{playbook.InsideRunDefence, playbook.OutsideRunDefence, playbook.ShortPassDefence, playbook.PassRush}},
	DB: {"DB", 5, []playbook.Category{playbook.ShortPassDefence, playbook.ShortPassDefence, playbook.LongPassDefence, playbook.LongPassDefence, playbook.LongPassDefence, playbook.PuntReturns}},
	K:  {"K", 1, []playbook.Category{playbook.Kicking}},
	P:  {"P", 1, []playbook.Category{playbook.Punting}},
}

func (p Position) String() string { return trades[p].code }

// ParsePosition reads a position's code, in either case.
func ParsePosition(code string) (Position, bool) {
	i := slices.IndexFunc(trades[:], func(t trade) bool { return strings.EqualFold(t.code, code) })
	return Position(max(i, 0)), i >= 0
}

// MarshalText writes the position's code.
func (p Position) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the position's code.
func (p *Position) UnmarshalText(code []byte) error {
	var ok bool
	if *p, ok = ParsePosition(string(code)); !ok {
		return fmt.Errorf("there is no position %q", code)
	}
	return nil
}

// Places is how many of the position a roster has.
func (p Position) Places() int { return trades[p].places }

// Defends reports whether the position is on defence.
func (p Position) Defends() bool { return p == DL || p == LB || p == DB }

// Skills lists the categories that the position can be strong in.
func (p Position) Skills() []playbook.Category { return slices.Compact(slices.Clone(trades[p].skills)) }
