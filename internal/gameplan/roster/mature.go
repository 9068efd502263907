package roster

import (
	"slices"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// lineup has the position of each of a roster's places, the quarterbacks first.
var lineup = func() (places []Position) {
	for position := range Positions {
		places = append(places, slices.Repeat([]Position{position}, position.Places())...)
	}
	return places
}()

// Lineup returns the position of each of a roster's places.
func Lineup() []Position { return slices.Clone(lineup) }

// The stars of a team in a mature league number from fewestStars to mostStars,
// and most often midway.
const fewestStars, mostStars = 4, 20

// Mature returns the strengths and front of a team such as a league has after
// some seasons: about a dozen stars, one of them a quarterback, with one to three points each.
func Mature(d *dice.Stream) (total engine.Strengths, front playbook.Front) {
	front = playbook.FourThree + playbook.Front(d.Below(2))
	half := (mostStars - fewestStars) / 2
	var held [Places]bool
	for range fewestStars + d.Between(0, half) + d.Between(0, half) {
		place := 0
		for held[place] {
			place = d.Between(QB.Places(), Places-1)
		}
		held[place] = true
		star := Player{Position: lineup[place], Seasons: 1}
		star.Gift(d, d.Between(1, 3))
		for c, strength := range star.Strengths {
			total[c] += star.halves() * int(strength)
		}
	}
	return total, front
}
