package document

import (
	"strings"
	"unicode"
)

// Printable returns text without the characters that could drive a terminal
// or turn the rest of a line round. Line ends stay, and a tab becomes a space.
func Printable(text string) string {
	if isPlain(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t', r == '\u2028', r == '\u2029':
			return ' '
		case unicode.IsControl(r), r >= '\u061c' && unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}

// oneLine is Printable for text that has no lines of its own.
func oneLine(text string) string {
	return strings.Trim(strings.ReplaceAll(Printable(text), "\n", " "), " ")
}

// paragraphs splits text at its line ends and leaves out the blank lines.
func paragraphs(text string) []string {
	var found []string
	for line := range strings.Lines(text) {
		if line = oneLine(line); line != "" {
			found = append(found, line)
		}
	}
	return found
}

// isPlain reports whether text is all printable ASCII.
func isPlain(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}
