package orders

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/postmatch/postmatch/internal/united/rules"
)

// verb is a word that can begin a line.
type verb struct {
	family family
	// words holds its usual spelling, then others.
	words   string
	example string
	read    func(*parser, statement) reading
}

func (v *verb) name() string {
	name, _, _ := strings.Cut(v.words, " ")
	return name
}

// family is the part of the orders that a verb belongs to.
type family int

const (
	header family = iota + 1
	business
	prose
	heading
	area
	tactic
)

func verbs() []verb {
	return []verb{
		{header, "Club team", "Club: Ashby Rovers", readClub},
		{header, "League", "League: Premier", readLeague},
		{header, "Season", "Season: 1", readSeason},
		{header, "Session", "Session: 3", readSession},
		{header, "Passcode password", "Passcode: as on your order sheet", readAside},
		{header, "Manager", "Manager: Pat Lee", readAside},
		{header, "Amend amended amendment", "Amend", readAmend},

		{business, "Coach coaching", "Coach Sam Okafor", readCoach},
		{business, "Apprentice apprentices", "Apprentice Jo Hands, or Apprentice Jo Hands as GK", readApprentice},
		{business, "Schoolboy schoolboys", "Schoolboy Kit Marlow, or Schoolboy Kit Marlow as GK", readSchoolboy},
		{business, "Sell", "Sell Ned Foster, or Sell Ned Foster after matches", readSell},
		{business, "Auction", "Auction Ned Foster", readAuction},
		{business, "Scout scouting", "Scout Brindle Town, or Scout Brindle Town session 1", readScout},
		{business, "Bid bids", "Bid 2: 250k as Al Fresco if lot 1 lost", readBid},
		{business, "Agent", "Agent 75k: MF 10 as Pat Doyle if lot 1 lost", readAgent},
		{business, "Rookie", "Rookie FW 10 as Dai Jones", readRookie},
		{business, "Sign", "Sign GK 8 as Tom Reilly", readSign},
		{business, "Deal propose", "Deal with Brindle Town: give Ned Foster; get 200k", readDeal},
		{business, "Assistant", "Assistant for sessions 4 to 5, or Assistant off", readAssistant},
		{business, "Rename", "Rename Ned Foster to Ted Forster", readRename},
		{business, "Buy", "Buy 24 GPP", readBuy},
		{prose, "Press", "Press: We are ready.", readPress},
		{prose, "Suggest suggestion suggestions", "Suggest: a slow-ageing sweeper", readSuggest},

		{heading, "Match game", "Match 1, or Match 2: as Match 1", readHeading},
		{heading, "Cup", "Cup, or Cup: as Match 1", readHeading},
		{heading, "Shield", "Shield, or Shield: as Match 1", readHeading},
		{heading, "Bowl", "Bowl, or Bowl: as Match 1", readHeading},
		{heading, "SuperCup super", "SuperCup, or SuperCup: as Match 1", readHeading},
		{area, rules.GK.Words(), "GK: Tom Reilly", readArea},
		{area, rules.SW.Words(), "SW: Ivan Petrov, or SW: offside trap", readArea},
		{area, rules.DF.Words(), "DF: Sam Okafor, Dan O'Neill", readArea},
		{area, rules.MF.Words(), "MF: Ravi Shah, Ben Carter", readArea},
		{area, rules.FW.Words(), "FW: Max Weber, Leo Marsh", readArea},
		{tactic, "Tactics tactic offside blanket", "Tactics: blanket defence", readTactics},
		{tactic, "Home", "Home: DF 2, MF 4", readHome},
		{tactic, "Hardness hard", "Hardness II: MF 2, FW 4", readHardness},
		{tactic, "GPP gpps", "GPP: DF 3", readGPP},
	}
}

// grammar finds the verbs by their words, in lower case.
type grammar struct {
	byWord map[string]*verb
	words  []string
}

// language is filled in by init, since the verbs' readers refer to it.
var language = grammar{byWord: map[string]*verb{}}

func init() {
	for _, v := range verbs() {
		for word := range strings.FieldsSeq(strings.ToLower(v.words)) {
			language.byWord[word], language.words = &v, append(language.words, word)
		}
	}
}

// verb returns nil for any other word. It runs several times a line, so it makes no garbage.
func (g grammar) verb(word string) *verb {
	lower := make([]byte, 0, 16)
	for _, c := range []byte(word) {
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		lower = append(lower, c)
	}
	return g.byWord[string(lower)]
}

func (g grammar) isArea(word string) bool {
	v := g.verb(word)
	return v != nil && v.family == area
}

// slip returns the verb that a statement's first word is probably meant to be, or nil.
func (g grammar) slip(s statement) *verb {
	if len(s.word) < 2 || len(s.word) < 3 && !s.colon {
		return nil
	}
	typed, least := strings.ToLower(s.word), 2
	if len(typed) > 6 {
		least = 3
	}
	var meant *verb
	for _, word := range g.words {
		if gap := len(word) - len(typed); max(gap, -gap) >= least {
			continue
		}
		if swapped(typed, word) {
			return g.byWord[word]
		}
		if d := levenshtein.ComputeDistance(typed, word); d < least {
			meant, least = g.byWord[word], d
		}
	}
	return meant
}

// swapped reports whether two words differ only in the order of two neighbouring letters.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
