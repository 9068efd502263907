package document

import (
	"strings"

	"github.com/rivo/uniseg"
)

// width is the number of columns that printable text takes in a terminal.
func width(text string) int {
	columns := 0
	for _, r := range text {
		if r >= firstCombiningMark || r == softHyphen {
			return uniseg.StringWidth(text)
		}
		columns++
	}
	return columns
}

// Below the combining marks, which covers ASCII, £ and the accented Latin
// letters, all that is printable but the soft hyphen takes one column.
const (
	firstCombiningMark = '\u0300'
	softHyphen         = '\u00ad'
)

// wrap breaks one printable line into lines no wider than limit.
func wrap(text string, limit int) []string {
	var lines []string
	for {
		var line string
		line, text = cutLine(text, limit)
		lines = append(lines, line)
		if text == "" {
			return lines
		}
	}
}

// cutLine takes as many words as fit, or as much of the first word.
func cutLine(text string, limit int) (line, rest string) {
	if len(text) <= limit { // no character takes more columns than bytes
		return strings.TrimRight(text, " "), ""
	}
	end, used := 0, -1
	for next := 0; next <= len(text); {
		word, _, _ := strings.Cut(text[next:], " ")
		if used += 1 + width(word); used > limit {
			if end == 0 {
				return cutWord(text, limit)
			}
			break
		}
		if word != "" {
			end = next + len(word)
		}
		next += len(word) + 1
	}
	return text[:end], strings.TrimLeft(text[end:], " ")
}

// cutWord breaks text between two characters.
func cutWord(text string, limit int) (line, rest string) {
	rest = text
	for state := -1; rest != ""; {
		var after string
		var columns int
		_, after, columns, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if limit -= columns; limit < 0 {
			if len(rest) == len(text) {
				return "?", after // one character that is wider than a line
			}
			break
		}
		rest = after
	}
	return strings.TrimRight(text[:len(text)-len(rest)], " "), strings.TrimLeft(rest, " ")
}
