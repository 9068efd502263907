package roster

import (
	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// Roster is a nameless team for warm-ups: all its places, and its front.
type Roster struct {
	Players [Places]Player
	Front   playbook.Front
}

// Strengths totals the players by category.
func (r *Roster) Strengths() engine.Strengths { return Players(r.Players[:]).Strengths() }

// The stars of a team in a mature league number from fewestStars to mostStars,
// and most often midway.
const fewestStars, mostStars = 4, 20

// Mature returns a roster such as a league has after some seasons: about a dozen
// stars, a quarterback among them, with one to three points each.
func Mature(d *dice.Stream) (r Roster) {
	place := 0
	for position := range Positions {
		for range position.Places() {
			r.Players[place] = Player{Position: position, Seasons: 1}
			place++
		}
	}
	r.Front = playbook.FourThree + playbook.Front(d.Below(2))
	half := (mostStars - fewestStars) / 2
	for star := range fewestStars + d.Between(0, half) + d.Between(0, half) {
		p := &r.Players[0]
		for star > 0 && p.Value() > 0 {
			p = &r.Players[d.Between(QB.Places(), Places-1)]
		}
		p.Gift(d, d.Between(1, 3))
	}
	return r
}
