package table

import (
	"regexp"
	"slices"
	"strings"
)

// Table is the part of a sheet below its header.
type Table struct {
	// Titles are the rows above the header.
	Titles []Row
	// Line is the header's.
	Line int
	// Unread lists the headings of columns that were not asked for.
	Unread  []string
	Records []Record
}

// Record is a row whose cells are found by their column.
type Record struct {
	Row
	places map[string]int
}

// Table finds the header, below any titles, and returns the rows under it. A
// header that is repeated lower down, in any order, serves for the rows below it.
func (s Sheet) Table(columns []Column) (*Table, *HeaderError) {
	layout := layoutOf(columns)
	head, at := layout.header(Row{}), 0
	for i, row := range s.Rows {
		if h := layout.header(row); h.sure() {
			head, at = h, i
			break
		} else if len(h.places) > len(head.places) {
			head, at = h, i
		}
	}
	if fault := head.fault(columns); fault != nil {
		return nil, fault
	}
	t := &Table{Titles: s.Rows[:at], Line: head.Line, Unread: head.unread()}
	for _, row := range s.Rows[at+1:] {
		if h := layout.header(row); h.sure() && len(h.doubled) == 0 {
			head = h
		} else if !slices.Equal(row.Cells, head.Cells) && !row.ruled() {
			t.Records = append(t.Records, Record{row, head.places})
		}
	}
	return t, nil
}

// Get returns the record's cell in a column, which is blank if the row stops
// short or the sheet has no such column.
func (r Record) Get(column Column) string {
	if i, ok := r.places[column.Name]; ok && i < len(r.Cells) {
		return r.Cells[i]
	}
	return ""
}

// ruled reports whether the row is only a line drawn across the sheet.
func (r Row) ruled() bool { return strings.Trim(strings.Join(r.Cells, ""), "-–—=_ ") == "" }

var totalsLabel = regexp.MustCompile(`(?i)^(.* )?(sub-?)?totals?:?$|^(sum|average|count):?$`)

// Totals reports whether the row begins with a word such as "Total".
func (r Row) Totals() bool {
	filled := r.Filled()
	return slices.ContainsFunc(filled[:min(3, len(filled))], totalsLabel.MatchString)
}

// Aside reports whether the row looks like a note, having one cell only, or a
// row of totals. The caller knows how little a true row can hold.
func (r Row) Aside() bool { return len(r.Filled()) == 1 || r.Totals() }
