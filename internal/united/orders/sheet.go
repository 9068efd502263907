package orders

import (
	"fmt"
	"strings"

	"github.com/postmatch/postmatch/internal/game"
)

// ParseSheet reads a team sheet: one side, with or without a heading.
func ParseSheet(text string) (Side, game.Problems) {
	p := parse(split(text), Known{})
	for _, order := range p.List {
		p.Problems.Warn(order.Line(), "", fmt.Sprintf("a team sheet has no %s order: it is passed over", strings.TrimSuffix(kind(order), ":")), "")
	}
	for _, line := range p.PassedOver {
		p.Problems.Warn(line, "", "this line is no part of a team sheet: it is passed over", "Begin a note with #.")
	}
	if len(p.sides) == 0 {
		p.Problems.Fail(0, "", "there is no side here", "A team sheet has lines such as GK: 5 and DF: 5, 5, 4, 4.")
		return Side{}, p.Problems
	}
	if len(p.sides) > 1 {
		p.Problems.Fail(p.sides[1].Line(), "", "a second side begins here", "A team sheet holds one side.")
	}
	return p.sides[0].Side, p.Problems
}
