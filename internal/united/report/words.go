// Package report sets United's views as documents. It is given views alone, so
// it cannot give a secret away.
package report

import (
	"strconv"
	"strings"
)

func itoa(n int) string { return strconv.Itoa(n) }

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
