package document

import "slices"

// Blanks is a form's column of boxes to write in.
func Blanks(title string, characters int) Column { return Column{Title: title, Blank: characters} }

// Form is some like lines to fill in. The title of a column of Words is
// printed on every line, and that of Blanks once, above.
func Form(lines int, columns ...Column) Table {
	form := NewTable(slices.Clone(columns)...)
	printed := make([]string, len(columns))
	for i, column := range columns {
		if column.Blank == 0 {
			printed[i], form.Columns[i].Title = column.Title, ""
		}
	}
	for range lines {
		form.Add(printed...)
	}
	return form
}

// Prompts is a form with one long box beside each label.
func Prompts(labels ...string) Table {
	form := NewTable(Words(""), Blanks("", 55))
	for _, label := range labels {
		form.Add(label)
	}
	return form
}
