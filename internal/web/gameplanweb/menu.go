package gameplanweb

import (
	"html/template"
	"strings"
)

// menu is the options of a select. They are escaped once, since a page of
// situations has thousands.
type menu struct {
	html strings.Builder
	// heading is that of a group with no options yet.
	heading string
	grouped bool
}

func newMenu() *menu { return new(menu) }

// group begins a group, which is left out if it stays empty.
func (m *menu) group(heading string) { m.heading = heading }

func (m *menu) add(value, label string) *menu {
	if m.heading != "" {
		if m.grouped {
			m.html.WriteString("</optgroup>")
		}
		m.html.WriteString(`<optgroup label="` + template.HTMLEscapeString(m.heading) + `">`)
		m.heading, m.grouped = "", true
	}
	m.html.WriteString(optionOf(value) + ">" + template.HTMLEscapeString(label) + "</option>")
	return m
}

func optionOf(value string) string { return `<option value="` + template.HTMLEscapeString(value) + `"` }

// Options returns the options with one selected. A value that the menu lacks,
// as from a mailed turnsheet, is put first, so that it is not lost.
func (m *menu) Options(selected string) template.HTML {
	option := optionOf(selected)
	before, after, listed := strings.Cut(m.html.String(), option)
	switch {
	case listed:
		before += option + " selected" + after
	case selected != "":
		before = option + " selected>" + template.HTMLEscapeString(selected) + "</option>" + before
	}
	if m.grouped {
		before += "</optgroup>"
	}
	return template.HTML(before) // every part has been escaped
}
