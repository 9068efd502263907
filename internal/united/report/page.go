// Package report sets United's views as documents. It is given views alone, so
// it cannot give a secret away.
package report

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
)

// page is a view and the way to set it.
type page[View any] struct {
	view View
	set  func() document.Document
}

func (p page[View]) MarshalJSON() ([]byte, error) { return json.Marshal(p.view) }
func (p page[View]) Document() document.Document  { return p.set() }

// Receipt confirms a ruling.
func Receipt(done []string, reason string) game.Page {
	type receipt struct {
		Done   []string `json:"done"`
		Reason string   `json:"reason"`
	}
	return page[receipt]{receipt{done, reason}, func() document.Document {
		return document.Document{Blocks: []document.Block{document.List(done), document.Paragraph("Reason: " + reason)}}
	}}
}

// titled puts a heading over some blocks, if there are any.
func titled(title document.Block, blocks ...document.Block) []document.Block {
	var kept []document.Block
	for _, block := range blocks {
		list, isList := block.(document.List)
		table, isTable := block.(document.Table)
		facts, isFacts := block.(document.Facts)
		if (!isList || len(list) > 0) && (!isTable || len(table.Rows) > 0) && (!isFacts || len(facts) > 0) {
			kept = append(kept, block)
		}
	}
	if len(kept) == 0 {
		return nil
	}
	return append([]document.Block{title}, kept...)
}

func text(title string) document.Column   { return document.Column{Title: title} }
func number(title string) document.Column { return document.Column{Title: title, Numeric: true} }

func minor(column document.Column) document.Column {
	column.Minor = true
	return column
}

func table(columns ...document.Column) document.Table { return document.Table{Columns: columns} }

func itoa(n int) string { return strconv.Itoa(n) }

func ordinal(n int) string {
	if n/10%10 == 1 || n%10 > 3 || n%10 == 0 {
		return itoa(n) + "th"
	}
	return itoa(n) + [...]string{1: "st", 2: "nd", 3: "rd"}[n%10]
}

// series joins words as in "A, B and C".
func series(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// sentence gives a phrase its capital and its full stop.
func sentence(phrase string) string {
	if phrase == "" || phrase[0] > 'z' {
		return phrase + "."
	}
	return strings.ToUpper(phrase[:1]) + phrase[1:] + "."
}
