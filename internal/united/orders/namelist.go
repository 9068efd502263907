package orders

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/postmatch/postmatch/internal/names"
)

var listMarks = strings.NewReplacer(";", ",", "|", ",", "&", ",", " and ", ",", " And ", ",", " AND ", ",")

// items splits a list at commas, semicolons and "and".
func items(text string) []string {
	var all []string
	for item := range strings.SplitSeq(listMarks.Replace(text), ",") {
		if item = strings.TrimSpace(item); item != "" {
			all = append(all, item)
		}
	}
	return all
}

// mostRun is the most words that are tried as several names with no commas.
const mostRun = 24

// apart splits names that were run together, as in "Okafor O'Neill Peña". Each
// part must be a full name or a surname, or else the text is left whole.
func (p *parser) apart(text string) []string {
	words := strings.Fields(text)
	if len(words) > mostRun || len(names.Find(text, p.known.Squad)) > 0 {
		return []string{text}
	}
	var parts []string
	for len(words) > 0 {
		n := len(words)
		for n > 0 && !p.endsAName(strings.Join(words[:n], " ")) {
			n--
		}
		if n == 0 {
			return []string{text}
		}
		parts, words = append(parts, strings.Join(words[:n], " ")), words[n:]
	}
	return parts
}

func (p *parser) endsAName(text string) bool {
	last := names.Key(text[strings.LastIndex(text, " ")+1:])
	return slices.ContainsFunc(names.Find(text, p.known.Squad), func(i int) bool {
		return strings.HasSuffix(names.Key(p.known.Squad[i]), last)
	})
}

// playerList reads a list of the club's own players.
func (p *parser) playerList(text string) []string {
	var all []string
	for _, item := range items(text) {
		all = append(all, p.apart(item)...)
	}
	return all
}

const longestName = 30

var (
	nameForm     = regexp.MustCompile(`^\pL[\pL\pM .'-]*$`)
	clubNameForm = regexp.MustCompile(`^[\pL\d][\pL\pM\d .'&-]*$`)
	reserved     = regexp.MustCompile(`(?i)\b(and|as|if|oop|offside|blanket|give|get)\b|^(none|ot)$`)
)

// NewName checks a name for a player or coach, which must read back in every
// order. One typed all in one case gets capitals.
func NewName(typed string) (string, error) {
	name := strings.Trim(marks.Replace(names.Tidy(typed)), `"“” `)
	if !nameForm.MatchString(name) || utf8.RuneCountInString(name) > longestName {
		return "", fmt.Errorf("a new name is up to %d letters, spaces, hyphens and apostrophes, not %q", longestName, shorten(typed))
	}
	for word := range strings.FieldsSeq(name) {
		if reserved.FindString(word) == word {
			return "", fmt.Errorf("%q means something in orders, so it cannot be in a name", word)
		}
	}
	return capitalise(name), nil
}

// NewClubName checks a name for a club.
func NewClubName(typed string) (string, error) {
	name := marks.Replace(names.Tidy(typed))
	if !clubNameForm.MatchString(name) || utf8.RuneCountInString(name) > longestName {
		return "", fmt.Errorf("a club's name is up to %d letters, digits and spaces, not %q", longestName, shorten(typed))
	}
	return capitalise(name), nil
}

func capitalise(name string) string {
	if name != strings.ToLower(name) && name != strings.ToUpper(name) {
		return name
	}
	letters := []rune(strings.ToLower(name))
	for i, r := range letters {
		// An apostrophe after one letter is O'Neill's, and after more is King's.
		if i == 0 || strings.ContainsRune(" -.", letters[i-1]) || letters[i-1] == '\'' && (i == 2 || i > 2 && letters[i-3] == ' ') {
			letters[i] = unicode.ToUpper(r)
		}
	}
	return string(letters)
}
