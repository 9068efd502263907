package orderfile

import (
	"slices"
	"strings"
)

// hintStyle is that of the grey hints on our blank forms.
const hintStyle = "SmallPrint"

// isForm reports whether a document's body is one of our blank forms: it has
// their hints, and a printed word beside a box.
func (e *element) isForm() bool {
	hinted, boxed := false, false
	for _, block := range e.Children {
		hinted = hinted || block.style() == hintStyle
		for _, row := range block.named("tr") {
			cells := row.named("tc")
			boxed = boxed || len(cells) > 1 && !cells[0].isBox() && cells[1].isBox()
		}
	}
	return hinted && boxed
}

// formText is a form as a GM would type it in: the lines that are written on,
// under their headings. Word translates its own styles' ids, but keeps the digit.
func (e *element) formText() string {
	var lines, headings []string
	for _, block := range e.Children {
		switch style := block.style(); {
		case strings.HasSuffix(style, "1"):
			headings = nil
		case strings.HasSuffix(style, "2"):
			// Match 2 ends a Match 1 that was left empty.
			kind, _, _ := strings.Cut(block.text(), " ")
			headings = append(slices.DeleteFunc(headings, func(h string) bool { return strings.HasPrefix(h, kind) }), block.text())
		case style == hintStyle, style != "" && len(lines) == 0: // the title
		default:
			for _, line := range block.written() {
				// Each page asks again whose it is, and a second such line would end the orders.
				if filled(line) && (len(lines) == 0 || line != lines[0]) {
					lines, headings = append(append(lines, headings...), line), nil
				}
			}
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func (e *element) written() []string {
	if e.XMLName.Local != "tbl" {
		return []string{e.text()}
	}
	var lines []string
	for _, row := range e.named("tr") {
		if !row.has("trPr", "del") {
			lines = append(lines, formLine(row.named("tc")))
		}
	}
	return lines
}

// formLine leaves out a printed word whose box is empty, unless it is the
// line's label. A line that is all boxes keeps them apart with bars.
func formLine(cells []element) string {
	var words, boxes []string
	printed := ""
	for i, cell := range cells {
		text := strings.ReplaceAll(cell.text(), "\n", "\n  ")
		switch {
		case cell.isBox():
			if text != "" {
				words = append(words, printed, text)
			}
			printed, boxes = "", append(boxes, text)
		case i == 0:
			words = append(words, text)
		default:
			printed = text
		}
	}
	switch {
	case !slices.ContainsFunc(boxes, filled):
		return ""
	case len(boxes) == len(cells):
		return strings.ReplaceAll(strings.Join(boxes, " | "), "\n", "")
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

func (e *element) isBox() bool {
	return !slices.ContainsFunc([]string{"top", "bottom"}, func(side string) bool {
		edge := e.find("tcPr", "tcBorders", side)
		return edge == nil || edge.Value == "nil" || edge.Value == "none"
	})
}

func (e *element) style() string {
	if style := e.find("pPr", "pStyle"); style != nil {
		return style.Value
	}
	return ""
}

func (e *element) named(name string) []element {
	return slices.DeleteFunc(slices.Clone(e.Children), func(child element) bool { return child.XMLName.Local != name })
}

func (e *element) text() string {
	var text strings.Builder
	e.write(&text)
	return strings.TrimSpace(text.String())
}
