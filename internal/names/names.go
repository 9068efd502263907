// Package names matches the names of clubs and players as people type them.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Tidy returns text with single plain spaces, no invisible characters, and
// each accented letter in its composed form.
func Tidy(text string) string {
	visible := strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cf, unicode.Cc) {
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

// Key is the same for every way to type one name: it ignores case, accents,
// spacing and punctuation.
func Key(name string) string {
	return strings.Map(func(r rune) rune {
		if r == 'ʼ' || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, norm.NFKD.String(name))
}

// Same reports whether a and b are one name.
func Same(a, b string) bool { return a == b || Key(a) == Key(b) }

// Find returns the indexes of the names that typed could mean: the one that
// it spells in full, or else all that it is a short form of. A short form is a
// name's first or last words, or its initial and surname.
func Find(typed string, all []string) []int {
	for i, name := range all {
		if name == typed {
			return []int{i}
		}
	}
	key := Key(typed)
	if key == "" {
		return nil
	}
	var byEnd, byStart []int
	for i, name := range all {
		words := keys(name)
		switch {
		case strings.Join(words, "") == key:
			return []int{i}
		case endsAs(words, key):
			byEnd = append(byEnd, i)
		case startsAs(words, key):
			byStart = append(byStart, i)
		}
	}
	if len(byEnd) > 0 {
		return byEnd
	}
	return byStart
}

func keys(name string) []string {
	words := strings.Fields(name)
	for i, word := range words {
		words[i] = Key(word)
	}
	return words
}

func endsAs(words []string, key string) bool {
	for i := 1; i < len(words); i++ {
		surname := strings.Join(words[i:], "")
		initial, _ := utf8.DecodeRuneInString(words[0])
		if key == surname || key == string(initial)+surname {
			return true
		}
	}
	return false
}

func startsAs(words []string, key string) bool {
	for i := 1; i < len(words); i++ {
		if key == strings.Join(words[:i], "") {
			return true
		}
	}
	return false
}

// Nearest returns the name that typed is most likely a slip for, if any is
// close to it in full or by its last word.
func Nearest(typed string, all []string) (string, bool) {
	key := Key(typed)
	best, least := "", min(3, (utf8.RuneCountInString(key)+2)/3)+1
	for _, name := range all {
		for _, form := range []string{name, name[strings.LastIndex(name, " ")+1:]} {
			form = Key(form)
			if len(key) > 2*len(form)+3 {
				continue
			}
			if d := levenshtein.ComputeDistance(key, form); d < least {
				best, least = name, d
			}
		}
	}
	return best, best != ""
}
