package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/lists"
)

// Severity says whether a problem costs the manager an order.
type Severity string

// An Error will not be played as written. A Warning will, but may surprise.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Problem is something wrong with a file, and how to mend it.
type Problem struct {
	// Line counts from 1. It is 0 for a problem of the whole file.
	Line     int      `json:"line"`
	Severity Severity `json:"severity"`
	Rule     string   `json:"rule"`
	Message  string   `json:"message"`
	Remedy   string   `json:"remedy,omitempty"`
	// MoreErrors and MoreWarnings are set in the one problem that ends a long
	// list, and stands for all that were left out.
	MoreErrors   int `json:"more_errors,omitempty"`
	MoreWarnings int `json:"more_warnings,omitempty"`
}

// In words the problem as a compiler would, for the named file.
func (p Problem) In(file string) string {
	var b strings.Builder
	switch {
	case file != "" && p.Line > 0:
		fmt.Fprintf(&b, "%s:%d: ", file, p.Line)
	case file != "":
		b.WriteString(file + ": ")
	case p.Line > 0:
		fmt.Fprintf(&b, "line %d: ", p.Line)
	}
	fmt.Fprintf(&b, "%s: %s", p.Severity, p.Message)
	if p.Rule != "" {
		fmt.Fprintf(&b, " [%s]", p.Rule)
	}
	if p.Remedy != "" {
		b.WriteString("\n    " + p.Remedy)
	}
	return b.String()
}

// Problems is all that is wrong with one file.
type Problems []Problem

// Fail adds an error.
func (ps *Problems) Fail(line int, rule, message, remedy string) {
	*ps = append(*ps, Problem{Line: line, Severity: Error, Rule: rule, Message: message, Remedy: remedy})
}

// Warn adds a warning.
func (ps *Problems) Warn(line int, rule, message, remedy string) {
	*ps = append(*ps, Problem{Line: line, Severity: Warning, Rule: rule, Message: message, Remedy: remedy})
}

// Errors counts the problems that are more than warnings.
func (ps Problems) Errors() int {
	n, _ := ps.count()
	return n
}

// Warnings counts the rest.
func (ps Problems) Warnings() int {
	_, n := ps.count()
	return n
}

// Sorted returns a copy in the order of the lines, with a count in place of any
// past limit.Problems. It is never nil.
func (ps Problems) Sorted() Problems {
	sorted := append(Problems{}, ps...)
	slices.SortStableFunc(sorted, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	return sorted.abridged()
}

// In words every problem for the named file, one after another.
func (ps Problems) In(file string) string {
	return strings.Join(lists.Map(ps, func(p Problem) string { return p.In(file) }), "\n")
}
