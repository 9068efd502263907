package document

import (
	"cmp"
	"slices"
	"strings"
)

// rowMark follows a marked row.
const rowMark = " <"

// grid is the layout of a table in text.
type grid struct {
	columns []Column
	widths  []int
	gap     int
}

func (w *textWriter) table(t Table) {
	if len(t.Rows) == 0 || len(t.Columns) == 0 {
		return
	}
	if t.isForm() {
		t = withUnderscores(t)
	}
	header := t.header()
	g, fits := layOut(t, header)
	if !fits {
		w.records(t)
		return
	}
	if t.hasHeader() {
		w.row(g, header)
		w.rule('-', g.width())
	}
	for i, row := range t.Rows {
		if row.RuleAbove && i > 0 {
			w.rule('-', g.width())
		}
		w.row(g, row)
	}
}

// withUnderscores gives a form a line to write on in each empty box.
func withUnderscores(form Table) Table {
	lined := Table{Columns: form.Columns}
	for _, row := range form.Rows {
		cells := make([]string, len(form.Columns))
		for i, c := range form.Columns {
			cells[i] = cmp.Or(row.cell(i), strings.Repeat("_", c.Blank))
		}
		lined.Add(cells...)
	}
	return lined
}

// layOut tries narrow gaps before it wraps any cell.
func layOut(t Table, header Row) (g grid, fits bool) {
	natural := make([]int, len(t.Columns))
	room := textWidth
	for _, row := range append([]Row{header}, t.Rows...) {
		for i := range natural {
			natural[i] = max(natural[i], width(row.cell(i)))
		}
		if row.Marked {
			room = textWidth - len(rowMark)
		}
	}
	for _, try := range []struct{ gap, narrowest int }{{2, textWidth}, {1, textWidth}, {2, 16}, {1, 6}} {
		g = grid{t.Columns, slices.Clone(natural), try.gap}
		if g.shrink(room, try.narrowest) {
			return g, true
		}
	}
	return g, false
}

func (g grid) width() int {
	total := g.gap * (len(g.widths) - 1)
	for _, n := range g.widths {
		total += n
	}
	return total
}

// shrink takes from the widest text columns until the grid fits, if it can.
func (g grid) shrink(room, narrowest int) bool {
	for i, c := range g.columns {
		if !c.Numeric {
			g.widths[i] = min(g.widths[i], textWidth+1)
		}
	}
	for g.width() > room {
		widest := -1
		for i, n := range g.widths {
			if !g.columns[i].Numeric && n > narrowest && (widest < 0 || n > g.widths[widest]) {
				widest = i
			}
		}
		if widest < 0 {
			return false
		}
		g.widths[widest]--
	}
	return true
}

func (w *textWriter) row(g grid, row Row) {
	left := make([]string, len(g.columns))
	for i := range left {
		left[i] = row.cell(i)
	}
	for first, more := true, true; more; first = false {
		more = false
		for i, column := range g.columns {
			if i > 0 {
				w.repeat(' ', g.gap)
			}
			var line string
			line, left[i] = cutLine(left[i], g.widths[i])
			more = more || left[i] != ""
			w.padded(line, g.widths[i], column.Numeric)
		}
		if first && row.Marked {
			w.write(rowMark)
		}
		w.endLine()
	}
}

func (w *textWriter) padded(text string, columns int, flushRight bool) {
	spare := columns - width(text)
	if flushRight {
		w.repeat(' ', spare)
		spare = 0
	}
	w.write(text)
	w.repeat(' ', spare)
}

// records writes a table that no grid can hold as one list of facts a row.
func (w *textWriter) records(t Table) {
	blocks := make([]Block, len(t.Rows))
	for r, row := range t.Rows {
		facts := make(Facts, len(t.Columns))
		for i, c := range t.Columns {
			facts[i] = Fact{c.Title, row.cell(i)}
		}
		blocks[r] = facts
	}
	w.write(TextBlocks(blocks))
}
