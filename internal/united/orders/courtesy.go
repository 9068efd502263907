package orders

import (
	"regexp"
	"strings"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/names"
)

var (
	// A sign-off is a farewell with at most a name after it.
	signOff = regexp.MustCompile(`^(--|—|(?i:sent (from|with|via) |get outlook ).*|` +
		`((?i:(` + english.Farewells + `)( (again|a lot|all|as always|as ever|for now|in advance|very much))?(,? (and|&) (` + english.Farewells + `))?)|(?i:best|ta|yours|br|love)($|[,.!]))` +
		`[-–—,.!:) ]*( \pL+|( \p{Lu}[\pL'.-]*){2,3})?[.!]*)$`)
	hello      = regexp.MustCompile(`(?i)^((` + english.Greetings + `)\b|[\pL.]+( \pL+)? ?[,–—-]$)`)
	pleasantry = regexp.MustCompile(`(?i)^((` + english.Farewells + `|(i )?hope|sorry|apologies|here (are|is)|here's|please find|(my |the )?orders|` +
		`let me know|see you|have a|looking forward|fingers crossed|that's (all|it)|happy|merry)\b)`)
	mailHeader = regexp.MustCompile(`(?i)^(from|to|cc|sent|date|subject): `)
	// olderMail is the line that a mail program puts above the message replied to.
	olderMail = regexp.MustCompile(`(?i)^(original message|(begin )?forwarded message:?|from: .*@.*|(.* )?wrote:)$`)
	// particulars are what only a signature holds: a number, an address, small print.
	particulars = regexp.MustCompile(`(?i)\d([ ().-]{0,2}\d){8}|\w@\w|https?://|www\.|^(manager|sent from|get outlook)\b|(?-i:Manager)|\b(ltd|plc|confidential|disclaimer|intended recipient|this (e-?mail|message))\b`)
	person      = regexp.MustCompile(`^[-~–—]* ?\p{Lu}[\pL'.-]*( (\p{Ll}{2,3} )?\p{Lu}[\pL'.-]*){0,2}($|,| [(|–—-])`)
)

// longestSignOff spares the patterns a long line.
const longestSignOff = 70

func isSignOff(text string) bool { return len(text) <= longestSignOff && signOff.MatchString(text) }

// isName reports whether a line could be the writer's name, as any one word could, or two after a gap.
func isName(l line) bool {
	spaces := strings.Count(l.text, " ")
	return person.MatchString(l.text) || (spaces == 0 || spaces == 1 && l.apart) && strings.TrimFunc(l.text, inName) == ""
}

// hasParticulars reports whether a line has a signature's details, or ends in the club's name.
func (p *parser) hasParticulars(text string) bool {
	last := strings.Trim(text[strings.LastIndexAny(text, ",(|")+1:], " ).")
	return particulars.MatchString(text) || len(names.Find(last, []string{p.Header.Club.Value})) > 0
}

// inCourtesy reports whether the reader is in a greeting or a signature.
func (p *parser) inCourtesy() bool { return p.signed || p.greeted && !p.begun }

// unmistakable tells an order from "Scout Leader", "Apprentice Plumber" or "Press: 020 7946 0000".
func (p *parser) unmistakable(r reading, l line) bool {
	s := cut(0, l.text)
	switch {
	case r.family == header:
		return true
	case r.family == prose:
		return l.postscript || l.apart || !particulars.MatchString(s.rest)
	case s.verb.name() == "Apprentice", s.verb.name() == "Schoolboy":
		return l.postscript || l.apart && !endsSentence(l.text)
	}
	return p.doubts(r) == 0 || len(r.players) > 0 && p.strangers(r) == 0 || r.family == area && s.colon
}
