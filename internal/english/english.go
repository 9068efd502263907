// Package english puts numbers and lists into words, for messages and reports.
package english

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count is a number with its noun: "1 yard", "2 yards".
func Count[N ~int](n N, noun string) string { return CountOf(n, noun, noun+"s") }

// CountOf is Count for a noun with a plural of its own: "1 man", "2 men".
func CountOf[N ~int](n N, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(int(n)) + " " + many
}

// Ordinal is "1st", "2nd", "11th" or "23rd".
func Ordinal[N ~int](n N) string {
	suffix := "th"
	if last := n % 10; n/10%10 != 1 && last >= 1 && last <= 3 {
		suffix = [...]string{1: "st", 2: "nd", 3: "rd"}[last]
	}
	return strconv.Itoa(int(n)) + suffix
}

// And is "a, b and c".
func And(items []string) string { return series(items, "and") }

// Or is "a, b or c".
func Or(items []string) string { return series(items, "or") }

func series(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// UpperFirst gives text a capital.
func UpperFirst(text string) string { return withFirst(text, unicode.ToUpper) }

// LowerFirst takes the capital away.
func LowerFirst(text string) string { return withFirst(text, unicode.ToLower) }

func withFirst(text string, change func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(text)
	if first == utf8.RuneError {
		return text
	}
	return string(change(first)) + text[size:]
}

// Sentence gives a phrase a capital and a full stop. An address or a file's
// name at its start keeps its case.
func Sentence(phrase string) string {
	if phrase == "" {
		return ""
	}
	if first, _, _ := strings.Cut(phrase, " "); !strings.ContainsAny(strings.TrimRight(first, "."), "@.") {
		phrase = UpperFirst(phrase)
	}
	if !strings.ContainsAny(phrase[len(phrase)-1:], ".?!") {
		phrase += "."
	}
	return phrase
}

// UnlessZero is a number for a cell or a box, which is left empty for 0.
func UnlessZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
