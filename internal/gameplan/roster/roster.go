// Package roster is a Gameplan team's 33 players, and the strengths that they add up to.
package roster

import (
	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// Position is a player's place in the team.
type Position uint8

// The positions.
const (
	QB Position = iota
	RB
	TE
	OL
	WR
	DL
	LB
	DB
	K
	P
	// Positions is how many there are. Range over it to visit each.
	Positions
)

// trade is what a position is, how many a roster has, and what they can be strong at.
type trade struct {
	code   string
	places int
	// skills repeats a category to make it likelier.
	skills []playbook.Category
}

var trades = [Positions]trade{
	QB: {"QB", 2, []playbook.Category{playbook.ShortPass, playbook.LongPass}},
	RB: {"RB", 3, []playbook.Category{playbook.InsideRun, playbook.InsideRun, playbook.OutsideRun, playbook.OutsideRun, playbook.ShortPass, playbook.KickReturns}},
	TE: {"TE", 2, []playbook.Category{playbook.ShortPass, playbook.OutsideRun, playbook.PassProtection}},
	OL: {"OL", 5, []playbook.Category{playbook.InsideRun, playbook.OutsideRun, playbook.PassProtection, playbook.PassProtection}},
	WR: {"WR", 4, []playbook.Category{playbook.ShortPass, playbook.ShortPass, playbook.LongPass, playbook.LongPass, playbook.PuntReturns, playbook.KickReturns}},
	DL: {"DL", 5, []playbook.Category{playbook.InsideRunDefence, playbook.OutsideRunDefence, playbook.PassRush, playbook.PassRush}},
	LB: {"LB", 5, []playbook.Category{playbook.InsideRunDefence, playbook.OutsideRunDefence, playbook.ShortPassDefence, playbook.PassRush}},
	DB: {"DB", 5, []playbook.Category{playbook.ShortPassDefence, playbook.ShortPassDefence, playbook.LongPassDefence, playbook.LongPassDefence, playbook.LongPassDefence, playbook.PuntReturns}},
	K:  {"K", 1, []playbook.Category{playbook.Kicking}},
	P:  {"P", 1, []playbook.Category{playbook.Punting}},
}

func (p Position) String() string { return trades[p].code }

// Places is the size of a roster.
const Places = 33

// MostStrength is the most that one player has in one category.
const MostStrength = 2

// Player is one place on a roster. Most have no strengths.
type Player struct {
	Position  Position
	Strengths [playbook.Categories]uint8
}

// Value is the sum of his strengths.
func (p *Player) Value() (sum int) {
	for _, strength := range p.Strengths {
		sum += int(strength)
	}
	return sum
}

// Roster is a team's players, the quarterbacks first, and its front.
type Roster struct {
	Players [Places]Player
	Front   playbook.Front
}

// Strengths totals the players by category. Only the better quarterback counts.
func (r *Roster) Strengths() (total engine.Strengths) {
	benched := 1
	if r.Players[1].Value() > r.Players[0].Value() {
		benched = 0
	}
	for i := range r.Players {
		for c, strength := range r.Players[i].Strengths {
			if i != benched {
				total[c] += 2 * int(strength)
			}
		}
	}
	return total
}

// The stars of a team in a mature league number from fewestStars to mostStars,
// and most often midway.
const fewestStars, mostStars = 4, 20

// Mature returns a roster such as a league has after some seasons: about a dozen
// stars, a quarterback among them, with one to three points each.
func Mature(d *dice.Stream) (r Roster) {
	place := 0
	for position := range Positions {
		for range trades[position].places {
			r.Players[place].Position = position
			place++
		}
	}
	r.Front = playbook.FourThree + playbook.Front(d.Below(2))
	half := (mostStars - fewestStars) / 2
	for star := range fewestStars + d.Between(0, half) + d.Between(0, half) {
		p := &r.Players[0]
		for star > 0 && p.Value() > 0 {
			p = &r.Players[d.Between(trades[QB].places, Places-1)]
		}
		for range d.Between(1, 3) {
			c := dice.Pick(d, trades[p.Position].skills)
			p.Strengths[c] = min(MostStrength, p.Strengths[c]+1)
		}
	}
	return r
}
