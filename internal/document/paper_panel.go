package document

import "strings"

const (
	// cellPad is left and right of a cell's text, and rowPad above and below.
	cellPad, rowPad = 3.5, 2.0
	// writingHeight is that of a row to write in: a line of narrow-ruled paper.
	writingHeight = 18.5
	// panelGap is the space below a panel.
	panelGap = 8.0
	// shortPanel is the most rows that are always kept on one page.
	shortPanel = 14
)

// panel is a table as it is drawn, from margin to margin.
type panel struct {
	// columns are those of a Table, whose widths are left to fitTables.
	columns []Column
	widths  []float64
	rows    []band
	// headed says that the first row is repeated on each page.
	headed bool
	// runsOn says that the next part belongs with the panel.
	runsOn bool
}

// band is one row of a panel.
type band struct {
	cells []cell
	under rule
	// height is the least that the row takes.
	height float64
}

type cell struct {
	*passage
	fill  colour
	boxed bool
	// inset parts text from the figures on its left.
	inset float64
}

var boxRule = rule{soft, 0.5}

func newCell(s *style, align alignment, text string, fill colour) cell {
	c := cell{passage: s.set(oneLine(text)), fill: fill}
	c.align = align
	return c
}

// keepsNext says whether a row stays on the page of whatever follows it. A long
// panel never leaves fewer than two rows on a page.
func (p *panel) keepsNext(row int) bool {
	last := len(p.rows) - 1
	if row == last {
		return p.runsOn
	}
	return last < shortPanel || row < 2 || row == last-1
}

func tablePanel(t Table) *panel {
	p := &panel{columns: t.Columns, headed: t.hasHeader()}
	if len(t.Rows) == 0 || len(t.Columns) == 0 {
		return p
	}
	add := func(row Row, s *style, fill colour, b band) {
		for i, column := range t.Columns {
			c := newCell(s, flushLeft, row.cell(i), fill)
			if column.Numeric {
				c.align = flushRight
			}
			c.boxed = column.Blank > 0 && b.height > 0
			b.cells = append(b.cells, c)
		}
		p.rows = append(p.rows, b)
	}
	if p.headed && t.isForm() {
		add(t.header(), labelStyle, 0, band{})
	} else if p.headed {
		add(t.header(), columnStyle, 0, band{under: rule{pitch, 1}})
	}
	for i, row := range t.Rows {
		b := band{under: rule{faint, 0.5}}
		if t.isForm() {
			b = band{height: writingHeight}
		} else if i+1 < len(t.Rows) && t.Rows[i+1].RuleAbove {
			b.under = rule{soft, 1}
		}
		if row.Marked {
			add(row, markedStyle, highlight, b)
		} else {
			add(row, cellStyle, 0, b)
		}
	}
	return p
}

func factsPanel(facts Facts) *panel {
	p := &panel{}
	labels := 0.0
	for _, f := range facts {
		p.rows = append(p.rows, band{cells: []cell{newCell(labelStyle, flushLeft, f.Label, 0), newCell(cellStyle, flushLeft, f.Value, 0)}})
		labels = max(labels, labelStyle.face.width(oneLine(f.Label), labelStyle.size)+4*cellPad)
	}
	labels = min(labels, 0.4*lineWidth)
	p.widths = []float64{labels, lineWidth - labels}
	return p
}

// scorePanel sets the sides either side of the result, as a newspaper does.
func scorePanel(s Score) *panel {
	const middle = 56
	p := &panel{widths: []float64{(lineWidth - middle) / 2, middle, (lineWidth - middle) / 2}}
	p.rows = []band{{cells: []cell{
		newCell(teamStyle, flushRight, s.Home.Name, cream), newCell(resultStyle, centred, s.result(), pitch), newCell(teamStyle, flushLeft, s.Away.Name, cream),
	}}}
	if len(s.Home.Scorers)+len(s.Away.Scorers) > 0 {
		p.rows = append(p.rows, band{cells: []cell{
			newCell(scorerStyle, flushRight, strings.Join(s.Home.Scorers, "; "), 0), newCell(scorerStyle, centred, "", 0),
			newCell(scorerStyle, flushLeft, strings.Join(s.Away.Scorers, "; "), 0),
		}})
	}
	return p
}
