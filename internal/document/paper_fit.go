package document

import (
	"slices"
	"strings"
)

const (
	// slack allows for a word processor's rounding.
	slack = 1.0
	// longWord is the widest word that a column of text must hold whole.
	longWord = 90.0
	// wrappingType is how far a table shrinks merely to keep its rows on one line.
	wrappingType = 8.0
	widestInset  = 10.0
)

// fitTables sizes the tables. Those with the same columns, such as a league's
// divisions, line up if that costs none of them a wrapped line.
func (p *paper) fitTables() {
	var families [][]*panel
	for _, part := range p.parts {
		if part.panel == nil || part.columns == nil {
			continue
		}
		at := slices.IndexFunc(families, func(f []*panel) bool { return slices.Equal(f[0].columns, part.columns) })
		if at < 0 {
			at, families = len(families), append(families, nil)
		}
		families[at] = append(families[at], part.panel)
	}
	for _, family := range families {
		all := panel{columns: family[0].columns}
		for _, table := range family {
			all.rows = append(all.rows, table.rows...)
		}
		need := all.needs(cellStyle.size)
		for _, table := range family {
			if fitsLine(need.whole) {
				table.spreadOut(need.whole)
			} else {
				table.fit()
			}
		}
	}
}

// fit chooses a table's type size and column widths. It first shrinks the type
// a little, then wraps text, then shrinks further, and last breaks words.
func (p *panel) fit() {
	size := cellStyle.size
	need := p.needs(size)
	for !fitsLine(need.whole) && size > wrappingType || !fitsLine(need.least) && size > smallestType {
		size -= 0.5
		need = p.needs(size)
	}
	for _, row := range p.rows {
		for _, c := range row.cells {
			c.size = size
		}
	}
	switch {
	case fitsLine(need.whole):
		p.spreadOut(need.whole)
	case fitsLine(need.least):
		p.widths = level(need.least, need.whole)
	default:
		p.widths = level(make([]float64, len(p.columns)), need.least)
	}
}

// spreadOut shares the spare room: a form's among its blanks, and otherwise
// among all columns, the wider the more.
func (p *panel) spreadOut(needed []float64) {
	shares := slices.Clone(needed)
	if (Table{Columns: p.columns}).isForm() {
		for i, column := range p.columns {
			shares[i] = float64(column.Blank)
		}
	}
	p.widths = spread(needed, shares)
	for i := 1; i < len(p.columns); i++ {
		if p.columns[i-1].Numeric && !p.columns[i].Numeric {
			for _, row := range p.rows {
				row.cells[i].inset = min(widestInset, p.widths[i]-needed[i])
			}
		}
	}
}

// needs is the columns' widths with no wrapping, and with all that is decent.
type needs struct{ whole, least []float64 }

func (p *panel) needs(size float64) needs {
	n := needs{make([]float64, len(p.columns)), make([]float64, len(p.columns))}
	for i, column := range p.columns {
		whole := sans.width(strings.Repeat("0", column.Blank), size)
		least := whole
		for r, row := range p.rows {
			text, face := row.cells[i].lines[0], row.cells[i].style.face
			whole = max(whole, face.width(text, size))
			if column.Numeric && (r > 0 || !p.headed) {
				least = max(least, face.width(text, size))
			}
			for word := range strings.FieldsSeq(text) {
				least = max(least, min(longWord, face.width(word, size)))
			}
		}
		n.whole[i], n.least[i] = whole+2*cellPad+slack, least+2*cellPad+slack
	}
	return n
}

func spread(widths, shares []float64) []float64 {
	spare, wider := (lineWidth-sum(widths))/sum(shares), slices.Clone(widths)
	for i, share := range shares {
		wider[i] += spare * share
	}
	return wider
}

// level fills the line by trimming the widest columns to one width, but none
// below its floor.
func level(floors, widths []float64) []float64 {
	trimmed := make([]float64, len(widths))
	for limit := lineWidth; ; limit *= 0.99 {
		for i := range widths {
			trimmed[i] = max(floors[i], min(widths[i], limit))
		}
		if fitsLine(trimmed) {
			return spread(trimmed, trimmed)
		}
	}
}

func fitsLine(widths []float64) bool { return sum(widths) <= lineWidth }

func sum(lengths []float64) float64 {
	total := 0.0
	for _, length := range lengths {
		total += length
	}
	return total
}
