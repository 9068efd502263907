package document

import "slices"

// hasHeader reports whether any column has a title.
func (t Table) hasHeader() bool {
	return slices.ContainsFunc(t.Columns, func(c Column) bool { return c.Title != "" })
}

// cell is the row's text for a column. A short row ends in empty cells.
func (r Row) cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return oneLine(r.Cells[column])
}
