package orders

import "regexp"

// Sell sends a player to the non-league (G.5).
type Sell struct {
	At
	Player       string
	AfterMatches bool
}

func (s Sell) String() string {
	if s.AfterMatches {
		return "Sell " + s.Player + " after matches"
	}
	return "Sell " + s.Player
}

// Auction puts a player up for next session's auction (G.6.3).
type Auction struct {
	At
	Player string
}

func (a Auction) String() string { return "Auction " + a.Player }

var (
	toNonLeague  = regexp.MustCompile(`(?i)[,;]? \(?to (the )?(non.? ?league|nl)\)?`)
	afterMatches = regexp.MustCompile(`(?i)[,;]? \(?after( the| all)? (match|matches|games?)\)?$`)
	reservePrice = regexp.MustCompile(`(?i)\b(reserve|minimum|at least)\b.*\d`)
)

func readSell(p *parser, s statement) reading {
	rest := toNonLeague.ReplaceAllString(s.rest, "")
	list := afterMatches.ReplaceAllString(rest, "")
	players := p.playerList(list)
	var all []Order
	for _, player := range players {
		all = append(all, Sell{s.where(player), player, list != rest})
	}
	return p.listed(s, players, all)
}

func readAuction(p *parser, s statement) reading {
	if reservePrice.MatchString(s.rest) {
		return s.because("G.6.7", "a seller cannot set a reserve price")
	}
	players := p.playerList(s.rest)
	var all []Order
	for _, player := range players {
		all = append(all, Auction{s.where(player), player})
	}
	return p.listed(s, players, all)
}
