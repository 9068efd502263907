package document

import (
	"fmt"
	"strings"
)

// Format is one way to write a document.
type Format struct {
	// Name is the word for the format in flags, addresses and storage.
	Name string
	// Label is its name for a reader, as in "Word".
	Label string
	// Extension ends a file's name, and includes the dot.
	Extension string
	// MediaType is a whole Content-Type.
	MediaType string
	// Binary output is not for a terminal.
	Binary bool
	// Render gives the same bytes for the same document.
	Render func(Document) ([]byte, error)
}

// Formats lists every format, the plainest first.
func Formats() []Format {
	return []Format{
		{"text", "Text", ".txt", "text/plain; charset=utf-8", false, func(d Document) ([]byte, error) { return []byte(Text(d)), nil }},
		{"html", "HTML", ".html", "text/html; charset=utf-8", false, func(d Document) ([]byte, error) {
			page, err := HTML(d)
			return []byte(page), err
		}},
		{"docx", "Word", ".docx", "application/vnd.openxmlformats-officedocument.wordprocessingml.document", true, Word},
		{"pdf", "PDF", ".pdf", "application/pdf", true, PDF},
	}
}

// FormatNamed finds a format by its name, in any case. The error is worded for
// the user.
func FormatNamed(name string) (Format, error) {
	var known []string
	for _, format := range Formats() {
		if strings.EqualFold(format.Name, name) {
			return format, nil
		}
		known = append(known, format.Name)
	}
	return Format{}, fmt.Errorf("there is no format %q: choose from %s", name, strings.Join(known, ", "))
}
