// Package season is a Gameplan league's calendar: who meets whom, the
// standings with their tie-breakers, the playoffs and the bowls.
package season

import (
	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
)

// The regular season is followed by four weeks of playoffs and bowls.
const (
	RegularWeeks = 16
	LastWeek     = 20
)

// Competition is what a game counts towards.
type Competition string

// Only a league game may end in a tie.
const (
	League      Competition = "league"
	Playoff     Competition = "playoff"
	Consolation Competition = "consolation"
)

// Game is a fixture and, once played, its result.
type Game struct {
	Week        int         `json:"week"`
	Competition Competition `json:"competition"`
	// Round and Bracket are empty in the regular season.
	Round   string      `json:"round,omitempty"`
	Bracket string      `json:"bracket,omitempty"`
	Home    game.ClubID `json:"home"`
	Away    game.ClubID `json:"away"`
	Neutral bool        `json:"neutral,omitempty"`
	Played  bool        `json:"played,omitempty"`
	// Score and Touchdowns have the home team's first.
	Score      [2]int `json:"score,omitzero"`
	Touchdowns [2]int `json:"touchdowns,omitzero"`
}

// Has reports whether the team plays in the game.
func (g *Game) Has(team game.ClubID) bool { return g.Home == team || g.Away == team }

// Outcome names the winner and the loser. Both are 0 for a game that is tied
// or still to be played.
func (g *Game) Outcome() (winner, loser game.ClubID) {
	switch {
	case !g.Played || g.Score[0] == g.Score[1]:
		return 0, 0
	case g.Score[0] > g.Score[1]:
		return g.Home, g.Away
	default:
		return g.Away, g.Home
	}
}

// Season is one year's games. All of it is public.
type Season struct {
	Alignment
	Number int `json:"number"`
	// Games are in order of week.
	Games []Game `json:"games"`
	// Coin is every team in an order drawn once: the earlier wins a coin toss.
	Coin []game.ClubID `json:"coin"`
	// Deductions are the GM's, in half games taken from a team's wins.
	Deductions map[game.ClubID]int `json:"deductions,omitempty"`
	// Seeds is each conference's whole order, frozen when week 17 is drawn.
	Seeds [][]game.ClubID `json:"seeds,omitempty"`
	// Bowls are the consolation brackets, filled when week 18 is drawn.
	Bowls []Bowl `json:"bowls,omitempty"`
}

// New schedules the regular season, numbered from 1, of a league that Align
// made. last is nil in the first season.
func New(a Alignment, number int, last *Season, d *dice.Stream) Season {
	s := Season{Alignment: a, Number: number, Coin: a.Teams()}
	dice.Shuffle(d, s.Coin)
	for i, round := range arrange(a.rounds(number, last), d) {
		for _, pair := range round {
			s.Games = append(s.Games, Game{Week: i + 1, Competition: League, Home: pair[0], Away: pair[1]})
		}
	}
	chooseHosts(s.Games, len(s.Coin), d)
	return s
}

// Week returns a week's games, to read or to fill in. The pointers hold until
// the next Draw.
func (s *Season) Week(n int) []*Game {
	var games []*Game
	for i := range s.Games {
		if s.Games[i].Week == n {
			games = append(games, &s.Games[i])
		}
	}
	return games
}
