package orders

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/postmatch/postmatch/internal/names"
)

// verb is a word that can begin a line.
type verb struct {
	// words holds its usual spelling, then others.
	words   string
	example string
	read    func(*parser, statement) reading
}

var verbs = []verb{
	{"Club team", "Club: Ashby Rovers", readClub},
	{"League", "League: Premier", readLeague},
	{"Season", "Season: 1", readSeason},
	{"Session", "Session: 3", readSession},
	{"Passcode password", "Passcode: as on your order sheet", readAside},
	{"Manager", "Manager: Pat Lee", readAside},
	{"Amend amended amendment", "Amend", readAmend},

	{"Coach coaching", "Coach Sam Okafor", readCoach},
	{"Apprentice apprentices", "Apprentice Jo Hands, or Apprentice Jo Hands as GK", readApprentice},
	{"Schoolboy", "Schoolboy Kit Marlow, or Schoolboy Kit Marlow as GK", readSchoolboy},
	{"Sell", "Sell Ned Foster, or Sell Ned Foster after matches", readSell},
	{"Auction", "Auction Ned Foster", readAuction},
	{"Scout scouting", "Scout Brindle Town, or Scout Brindle Town session 1", readScout},
	{"Bid", "Bid 2: 250k as Al Fresco if lot 1 lost", readBid},
	{"Agent", "Agent 75k: MF 10 as Pat Doyle if lot 1 lost", readAgent},
	{"Rookie", "Rookie FW 10 as Dai Jones", readRookie},
	{"Sign", "Sign GK 8 as Tom Reilly", readSign},
	{"Deal", "Deal with Brindle Town: give Ned Foster; get 200k", readDeal},
	{"Assistant", "Assistant for sessions 4 to 5, or Assistant off", readAssistant},
	{"Rename", "Rename Ned Foster to Ted Forster", readRename},
	{"Buy", "Buy 24 GPP", readBuy},
	{"Press", "Press: We are ready.", readPress},
	{"Suggest suggestion", "Suggest: a slow-ageing sweeper", readSuggest},

	{"Match game", "Match 1, or Match 2: as Match 1", readHeading},
	{"Cup", "Cup, or Cup: as Match 1", readHeading},
	{"Shield", "Shield, or Shield: as Match 1", readHeading},
	{"Bowl", "Bowl, or Bowl: as Match 1", readHeading},
	{"SuperCup super", "SuperCup, or SuperCup: as Match 1", readHeading},
	{"GK goalkeeper keeper goalie goal", "GK: Tom Reilly", readArea},
	{"SW sweeper", "SW: Ivan Petrov, or SW: offside trap", readArea},
	{"DF def defence defense defenders", "DF: Sam Okafor, Dan O'Neill", readArea},
	{"MF mid midfield midfielders", "MF: Ravi Shah, Ben Carter", readArea},
	{"FW fwd forwards attack strikers", "FW: Max Weber, Leo Marsh", readArea},
	{"Tactics tactic offside blanket", "Tactics: blanket defence", readTactics},
	{"Home", "Home: DF 2, MF 4", readHome},
	{"Hardness hard", "Hardness II: MF 2, FW 4", readHardness},
	{"GPP gpps", "GPP: DF 3", readGPP},
}

// statement is one line, cut after its first word.
type statement struct {
	at      At
	text    string
	word    string
	colon   bool
	rest    string
	example string
}

// reading is what a statement would mean. Nothing changes until apply is called,
// so a line can be tried both alone and joined to the next.
type reading struct {
	apply func()
	fault *fault
	// players and clubs are the names that it takes to exist.
	players, clubs []string
	ending         ending
}

// ending says what a statement ends in, and so what could continue it.
type ending int

const (
	closed ending = iota
	inNewName
	inPoints
	inProse
)

// fault is why a line cannot be read.
type fault struct{ rule, message, remedy string }

func (s statement) unreadable() reading { return s.because("", "") }

func (s statement) because(rule, why string) reading {
	message := fmt.Sprintf("cannot read %q", shorten(s.text))
	if why != "" {
		message += ": " + why
	}
	return reading{fault: &fault{rule, message, "Write it like this: " + s.example}}
}

func shorten(text string) string {
	const most = 60
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return text
}

// colons are the marks that can follow a line's first word.
var colons = []string{":", "=", "- ", "– ", "— "}

func cut(at At, text string) statement {
	rest := strings.TrimLeftFunc(text, unicode.IsLetter)
	s := statement{at: at, text: text, word: text[:len(text)-len(rest)], rest: strings.TrimSpace(rest)}
	for _, colon := range colons {
		if rest, ok := strings.CutPrefix(s.rest, colon); ok {
			s.colon, s.rest = true, strings.TrimSpace(rest)
			break
		}
	}
	return s
}

// grammar finds the verbs by their words.
type grammar struct {
	byWord map[string]verb
	usual  []string
}

var language = func() grammar {
	g := grammar{byWord: map[string]verb{}}
	for _, v := range verbs {
		words := strings.Fields(v.words)
		g.usual = append(g.usual, words[0])
		for _, word := range words {
			g.byWord[strings.ToLower(word)] = v
		}
	}
	return g
}()

func (g grammar) verb(word string) (verb, bool) {
	v, ok := g.byWord[strings.ToLower(word)]
	return v, ok
}

// slip returns the verb that a statement's first word is probably meant to be.
func (g grammar) slip(s statement) (verb, bool) {
	if len(s.word) < 4 && !s.colon {
		return verb{}, false
	}
	nearest, _ := names.Nearest(s.word, g.usual)
	return g.verb(nearest)
}

// read tries a line, and changes nothing.
func (p *parser) read(at At, text string) reading {
	s := cut(at, text)
	v, ok := language.verb(s.word)
	if !ok {
		r := s.unreadable()
		r.fault.remedy = "Begin an order with its word, such as Coach, Sell, Match 1 or DF. Begin a note with #."
		if meant, ok := language.slip(s); ok {
			r.fault.remedy = fmt.Sprintf("Did you mean %s? Write it like this: %s", strings.Fields(meant.words)[0], meant.example)
		}
		return r
	}
	s.example = v.example
	if r := v.read(p, s); r.ending == inProse || !strings.ContainsAny(text[len(text)-1:], ".;,!") {
		return r
	}
	s.rest = strings.TrimRight(s.rest, ".;,! ")
	return v.read(p, s)
}
