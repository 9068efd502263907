package orders

import (
	"fmt"
	"regexp"
	"strconv"
)

// Rename changes the name of a player, or of the club itself (L.4).
type Rename struct {
	At
	// From is a player, the club's name, or "club".
	From, To string
}

func (r Rename) String() string { return "Rename " + r.From + " to " + r.To }

// BuyGPP buys next season's good performance points (H.4.3).
type BuyGPP struct {
	At
	Points int
}

func (b BuyGPP) String() string { return fmt.Sprintf("Buy %d GPP", b.Points) }

var (
	renameForm = regexp.MustCompile(`(?i)^(.+?) (?:to|as|-?>|→) (.+)$`)
	buyForm    = regexp.MustCompile(`(?i)^(\d{1,3}) ?gpps?$|^gpps?:? ?(\d{1,3})$`)
)

func readRename(p *parser, s statement) reading {
	m := renameForm.FindStringSubmatch(s.rest)
	if m == nil {
		return s.unreadable()
	}
	return reading{ending: inNewName, newName: m[2], apply: func() { p.Add(Rename{s.at, m[1], m[2]}) }}
}

func readBuy(p *parser, s statement) reading {
	m := buyForm.FindStringSubmatch(s.rest)
	if m == nil {
		return s.because("", "only GPPs are bought this way; players come by Bid, Agent, Deal or Rookie")
	}
	points, _ := strconv.Atoi(m[1] + m[2])
	return reading{apply: func() { p.Add(BuyGPP{s.at, points}) }}
}
