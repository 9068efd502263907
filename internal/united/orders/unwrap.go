package orders

import (
	"regexp"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/names"
)

// mostBreaks is how many line ends in a row may leave a statement unreadable.
const mostBreaks = 3

// unwrap reads the first line together with those that continue it, and
// returns how many it used.
func (p *parser) unwrap(lines []line) (reading, int) {
	at, text := At(lines[0].number), lines[0].text
	best, used := p.read(at, text), 1
	if _, ok := language.verb(cut(0, text).word); !ok {
		return best, used
	}
	for i := 1; i < len(lines) && i < used+mostBreaks; i++ {
		next := lines[i]
		if next.apart || next.quoted || opens(next, best) || best.ending != inProse && signOff.MatchString(next.text) {
			break
		}
		text += " " + next.text
		joined := p.read(at, text)
		if joined.fault != nil {
			continue
		}
		if !p.continues(best, joined, lines[0], lines[i-1], next) {
			break
		}
		best, used = joined, i+1
	}
	return best, used
}

// opens reports whether a line's first word settles that it begins a statement.
// It does not in "MF 4" after "Home: DF 2,", or after a statement that needs more.
func opens(next line, head reading) bool {
	s := cut(0, next.text)
	_, isVerb := language.verb(s.word)
	return isVerb && (s.colon || head.fault == nil && head.ending != inPoints && head.ending != inProse)
}

var (
	connective  = regexp.MustCompile(`(?i)^(as|and)\b|\b(if|lot|lost|won)\b`)
	sentenceEnd = regexp.MustCompile(`[.!?]["')”]*$`)
)

// continues decides whether next is the rest of the statement before it.
func (p *parser) continues(head, joined reading, first, before, next line) bool {
	alone := p.read(0, next.text)
	switch {
	case joined.ending == inProse:
		return p.continuesProse(first, before, next, alone)
	case alone.fault == nil:
		return p.doubts(joined) == 0
	case p.orderLike(next) && p.doubts(joined) > 0:
		return false
	case head.fault != nil:
		return true
	case head.ending == inNewName:
		return before.full && !p.orderLike(next) || connective.MatchString(next.text)
	case len(p.known.Squad) == 0:
		return strings.HasSuffix(before.text, ",") || p.doubts(joined) <= p.doubts(head)
	}
	return p.doubts(joined) <= p.doubts(head) || p.words(joined)-p.doubts(joined) > p.words(head)-p.doubts(head)
}

// continuesProse is wary, because press is published: a mistyped order or a
// signature must not become part of it.
func (p *parser) continuesProse(first, before, next line, alone reading) bool {
	unfinished := !sentenceEnd.MatchString(before.text)
	switch {
	case alone.fault == nil && p.doubts(alone) == 0, p.orderLike(next):
		return false
	case signOff.MatchString(next.text):
		return before.full && unfinished && len(strings.Fields(next.text)) > 3
	}
	return before.full || unfinished || next.indented && !first.indented || cut(0, first.text).rest == ""
}

// words counts the words of the names in a reading, and doubts those of the
// names that are not known.
func (p *parser) words(r reading) int {
	return len(strings.Fields(strings.Join(slices.Concat(r.players, r.clubs), " ")))
}

func (p *parser) doubts(r reading) int {
	players := p.known.Squad
	var unknown reading
	for _, club := range r.clubs {
		if len(names.Find(club, p.known.Clubs)) == 0 {
			unknown.clubs = append(unknown.clubs, club)
		} else if p.known.Others != nil && len(r.players) > 0 {
			players = slices.Concat(players, p.known.Others(club))
		}
	}
	for _, player := range r.players {
		if len(names.Find(player, players)) == 0 {
			unknown.players = append(unknown.players, player)
		}
	}
	return p.words(unknown)
}

// mentionsSquad reports whether text begins with, or nearly is, a player's name.
func (p *parser) mentionsSquad(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	_, near := names.Nearest(text, p.known.Squad)
	return near || len(names.Find(first, p.known.Squad)) > 0
}
