package orders

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/united/rules"
)

// line is one line of the file, tidied and without any comment.
type line struct {
	number int
	text   string
	// full says that the line was long enough for a mail program to have wrapped it.
	full bool
	// apart says that a blank line or a comment comes before it.
	apart bool
	// afterComment says that it could be the wrapped end of a comment.
	afterComment     bool
	indented, quoted bool
}

const fullLine = 55

var (
	comment = regexp.MustCompile(`^\s*#|\s#(\s|$)|\s\s#`)
	bullet  = regexp.MustCompile(`(?i)^([-*•–·] |\d{1,2}[.)] |p\.? ?s\b[.:]* )`)
	rule    = regexp.MustCompile(`^[-=_*~—–. ]{4,}$`)
	marks   = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "´", "'", "`", "'", "：", ":", "‑", "-", "‐", "-")
)

func plainSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
}

func split(text string) []line {
	var lines []line
	apart, afterComment := true, false
	for i, raw := range strings.Split(text, "\n") {
		raw = strings.TrimRight(strings.Map(plainSpace, raw), " ")
		l := line{
			number: i + 1, full: utf8.RuneCountInString(raw) >= fullLine,
			apart: apart, afterComment: afterComment, indented: strings.HasPrefix(raw, " "),
		}
		at := comment.FindStringIndex(raw)
		if at != nil {
			raw = raw[:at[0]]
		}
		l.text = bullet.ReplaceAllString(marks.Replace(names.Tidy(raw)), "")
		l.quoted = strings.HasPrefix(l.text, ">")
		blank := l.text == "" || rule.MatchString(l.text)
		apart, afterComment = blank || l.quoted || at != nil, at != nil && l.full
		if !blank {
			lines = append(lines, l.statements()...)
		}
	}
	return lines
}

// statements parts a line at each semicolon that a new order follows, as in
// "Coach Okafor; Sell Foster" or "GK: Reilly; SW: Petrov".
func (l line) statements() []line {
	var all []line
	for part := range strings.SplitSeq(l.text, ";") {
		if len(all) > 0 && !begins(all[len(all)-1].text, strings.TrimSpace(part)) {
			all[len(all)-1].text += ";" + part
			continue
		}
		next := l
		next.text, next.apart = strings.TrimSpace(part), l.apart || len(all) > 0
		all = append(all, next)
	}
	return all
}

func begins(before, part string) bool {
	head, next := strings.ToLower(cut(0, before).word), cut(0, part)
	if _, ok := language.verb(next.word); !ok || head == "press" || head == "deal" || strings.HasPrefix(head, "suggest") {
		return false
	}
	if _, err := rules.ParseArea(next.word); err == nil {
		_, err := rules.ParseArea(head)
		return err == nil && next.colon
	}
	return true
}
