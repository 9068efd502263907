package gametest

import (
	"slices"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/document"
)

// FillIn writes on a blank form, and types it in as its instructions say. There
// is one answer for each line of boxes, in order, with a bar between boxes.
// Headings are typed, but not sections' or columns' titles.
func FillIn(t *testing.T, form []document.Block, answers ...string) string {
	t.Helper()
	var typed []string
	for _, block := range form {
		switch b := block.(type) {
		case document.Heading:
			typed = append(typed, string(b))
		case document.Table:
			for _, row := range b.Rows {
				if len(answers) == 0 {
					t.Fatalf("nothing to write beside %q, after\n%s", row.Cells, strings.Join(typed, "\n"))
				}
				typed, answers = append(typed, typeLine(b.Columns, row, strings.Split(answers[0], "|"))), answers[1:]
			}
		}
	}
	if len(answers) > 0 {
		t.Fatalf("the form has no room for %q", answers)
	}
	return strings.Join(typed, "\n") + "\n"
}

// typeLine leaves out a printed word whose box is empty. A line that is all
// boxes is typed with bars.
func typeLine(columns []document.Column, row document.Row, written []string) string {
	if !slices.ContainsFunc(columns, func(c document.Column) bool { return c.Blank == 0 }) {
		return strings.Join(written, " | ")
	}
	var words []string
	printed := ""
	for i, column := range columns {
		switch {
		case column.Blank == 0:
			printed += " " + row.Cells[i]
		case len(written) > 0:
			if written[0] != "" {
				words = append(words, printed, written[0])
			}
			printed, written = "", written[1:]
		}
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}
