package orders

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tokens cuts text into words, numbers and single marks. A number keeps its
// fraction, and its sign if it stands apart.
func tokens(text string) []string {
	var all []string
	for field := range strings.FieldsSeq(text) {
		for rest := field; rest != ""; {
			_, n := utf8.DecodeRuneInString(rest)
			if startsWith(rest, unicode.IsLetter) {
				n = len(rest) - len(strings.TrimLeftFunc(rest, unicode.IsLetter))
			} else if startsWith(rest, isDigit) || rest == field && rest[0] == '-' {
				for n < len(rest) && startsWith(strings.TrimPrefix(rest[n:], "."), isDigit) {
					n++
				}
			}
			all, rest = append(all, rest[:n]), rest[n:]
		}
	}
	return all
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// hasWord is a quick test of whether a pattern is worth trying.
func hasWord(text string, words ...string) bool {
	for field := range strings.FieldsSeq(text) {
		if slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, field) }) {
			return true
		}
	}
	return false
}
