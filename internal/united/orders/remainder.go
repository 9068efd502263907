package orders

import (
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/game"
)

// Remainder is what a text holds besides its orders, and so what printing them
// would lose.
type Remainder struct {
	// Unread holds the statements that are errors, as they were typed.
	Unread []string
	// Notes holds the comments, and as comments all else that is not played.
	Notes []string
}

// RemainderOf finds what Parse leaves out.
func RemainderOf(text string, known Known) (r Remainder) {
	p := parse(split(text), known)
	parsed := p.withHeadedSides()
	for _, l := range p.left {
		failed := func(problem game.Problem) bool { return problem.Line == l.number && problem.Severity == game.Error }
		if slices.ContainsFunc(parsed.Problems, failed) {
			r.Unread = append(r.Unread, l.text)
		} else {
			r.Notes = append(r.Notes, "# "+l.text)
		}
	}
	for _, d := range p.sides {
		if !slices.ContainsFunc(parsed.Sides, func(side Side) bool { return side.At == d.At }) {
			for line := range strings.Lines(d.Sheet()) {
				r.Notes = append(r.Notes, "# "+strings.TrimSpace(line))
			}
		}
	}
	for line := range strings.Lines(text) {
		raw := readRow(0, strings.TrimSuffix(line, "\n")).raw
		if order, found := cutComment(raw); found {
			r.Notes = append(r.Notes, raw[len(order):])
		}
	}
	return r
}
