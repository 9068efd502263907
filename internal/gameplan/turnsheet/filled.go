package turnsheet

import (
	"slices"
	"strings"
	"sync"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/gameplan/form"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
)

// squeeze takes out of a line all that stands for the edges of a table's cells.
var squeeze = strings.NewReplacer(" ", "", ":", "", ",", "", "|", "").Replace

// printed holds each line of the blank forms, squeezed.
var printed = sync.OnceValue(func() map[string]bool {
	d := Blank()
	lines := map[string]bool{}
	add := func(cells ...string) { lines[squeeze(strings.Join(cells, ""))] = true }
	add(d.Title)
	add(d.Subtitle)
	for _, block := range d.Blocks {
		switch b := block.(type) {
		case document.Section:
			add(string(b))
		case document.Heading:
			add(string(b))
		case document.Footnote:
			add(string(b))
		case document.Table:
			var titles []string
			for _, column := range b.Columns {
				titles = append(titles, column.Title)
			}
			add(titles...)
			for _, row := range b.Rows {
				add(row.Cells...)
			}
		}
	}
	return lines
})

// typedIn leaves of the blank forms, sent back as one file, only what the coach
// has typed and the headings that it needs. Any other text is left as it is.
func typedIn(text string) string {
	if !strings.Contains(text, rowsNote) && !strings.Contains(text, initialNote) {
		return text
	}
	lines := strings.Split(text, "\n")
	headings := []string{alterationsHeading}
	if slices.ContainsFunc(lines, fillsInitial) {
		headings = []string{initialHeading, offenceHeading, defenceHeading}
	}
	// Each page asks for the team again.
	seen := map[string]bool{}
	for i, line := range lines {
		key := strings.ToLower(squeeze(line))
		if printed()[squeeze(line)] && !slices.Contains(headings, line) || strings.HasPrefix(line, teamPrompt) && seen[key] {
			lines[i] = ""
		}
		seen[key] = true
	}
	return strings.Join(lines, "\n")
}

// fillsInitial reports whether a line gives calls to one of an initial form's situations.
func fillsInitial(line string) bool {
	name, calls, _ := strings.Cut(line, ":")
	return squeeze(calls) != "" && slices.ContainsFunc(plan.Sides[:], func(side plan.Side) bool { return slices.Contains(form.SlotNames(side), name) })
}
