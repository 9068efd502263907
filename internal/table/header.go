package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/names"
)

// Column is a column to look for. Headings match without regard to case,
// spacing or punctuation.
type Column struct {
	Name string
	// Also lists its other headings, the likeliest first.
	Also     []string
	Required bool
}

// layout holds what each heading means, by its names.Key.
type layout struct {
	columns  []Column
	meanings map[string]meaning
}

// meaning is a column, and how well a heading names it, from 0 for the best.
type meaning struct {
	column Column
	rank   int
}

func layoutOf(columns []Column) layout {
	l := layout{columns, map[string]meaning{}}
	for _, column := range columns {
		for rank, heading := range append([]string{column.Name}, column.Also...) {
			l.meanings[names.Key(heading)] = meaning{column, rank}
		}
	}
	return l
}

// meaning ignores a remark in brackets, as in "Level (1-20)", but only for a
// required column: elsewhere it may matter, as in "Cash (£k)".
func (l layout) meaning(heading string) (meaning, bool) {
	if m, ok := l.meanings[names.Key(heading)]; ok {
		return m, true
	}
	bare, _, bracketed := strings.Cut(heading, "(")
	if !bracketed {
		return meaning{}, false
	}
	m := l.meanings[names.Key(bare)]
	m.rank += len(l.meanings)
	return m, m.column.Required
}

// HeaderError says why a sheet has no usable header.
type HeaderError struct {
	// Line is that of the row most like a header, or 0 if none is.
	Line            int
	Message, Remedy string
}

func (e *HeaderError) Error() string { return e.Message + ". " + e.Remedy }

// header is a row taken as the headings of some columns.
type header struct {
	Row
	// places holds the index of each column's cell, by the column's name.
	places map[string]int
	// missing and doubled name required columns that it lacks, and any that it has twice.
	missing, doubled []string
}

func (l layout) header(row Row) header {
	h := header{Row: row, places: map[string]int{}}
	ranks, twice := map[string]int{}, map[string]bool{}
	for i, cell := range row.Cells {
		m, ok := l.meaning(cell)
		name := m.column.Name
		switch best, seen := ranks[name]; {
		case ok && (!seen || m.rank < best):
			h.places[name], ranks[name], twice[name] = i, m.rank, false
		case ok && m.rank == best:
			twice[name] = true
		}
	}
	for _, column := range l.columns {
		if _, found := h.places[column.Name]; !found && column.Required {
			h.missing = append(h.missing, column.Name)
		}
		if twice[column.Name] {
			h.doubled = append(h.doubled, column.Name)
		}
	}
	return h
}

// sure reports whether the row can only be a header: one heading alone might
// be a title, or somebody's name.
func (h header) sure() bool { return len(h.missing) == 0 && len(h.places) > 1 }

// fault says what keeps the row from serving as the header.
func (h header) fault(columns []Column) *HeaderError {
	switch {
	case len(h.places) == 0:
		wanted := h.missing
		if len(wanted) == 0 {
			wanted = Headings(columns)
		}
		return &HeaderError{0, "no row names the columns", "Put a row of headings above the rest: " + strings.Join(wanted, ", ") + "."}
	case len(h.missing) > 0:
		return &HeaderError{
			h.Line, fmt.Sprintf("the header has no column for %s", strings.Join(h.missing, " or ")),
			fmt.Sprintf("Add what is missing, or change a heading. It has: %s.", strings.Join(h.Filled(), ", ")),
		}
	case len(h.doubled) > 0:
		return &HeaderError{
			h.Line, fmt.Sprintf("the header has more than one column for %s", strings.Join(h.doubled, " and ")),
			"Keep one, and put tables below one another, not side by side.",
		}
	}
	return nil
}

// unread lists the headings that name no column.
func (h header) unread() []string {
	rest := Row{Cells: slices.Clone(h.Cells)}
	for _, i := range h.places {
		rest.Cells[i] = ""
	}
	return rest.Filled()
}

// Headings lists the columns' names.
func Headings(columns []Column) []string {
	all := make([]string, len(columns))
	for i, column := range columns {
		all[i] = column.Name
	}
	return all
}
