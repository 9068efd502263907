package state

import (
	"slices"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/gameplan/roster"
	"github.com/postmatch/postmatch/internal/gameplan/season"
)

// Rounds is how many the draft has: one a week, from the start of the playoffs.
const Rounds = 3

// Draft is public. It is empty until the regular season is over.
type Draft struct {
	Class roster.Players `json:"class,omitempty"`
	Order []game.ClubID  `json:"order,omitempty"`
	Picks []Pick         `json:"picks,omitempty"`
}

// Pick is a drafted player, who joins his team when the season ends.
type Pick struct {
	Round int         `json:"round"`
	Team  game.ClubID `json:"team"`
	// Number counts from 1 in the class.
	Number int `json:"number"`
}

// Round is the round of the draft that a week has, or 0.
func Round(week int) int {
	if round := week - season.RegularWeeks; round >= 1 && round <= Rounds {
		return round
	}
	return 0
}

// Taken reports whether the player with this number has been picked.
func (d *Draft) Taken(number int) bool {
	return slices.ContainsFunc(d.Picks, func(p Pick) bool { return p.Number == number })
}

// Of returns the players whom a team has picked.
func (d *Draft) Of(team game.ClubID) (picked roster.Players) {
	for _, pick := range d.Picks {
		if pick.Team == team {
			picked = append(picked, d.Class[pick.Number-1])
		}
	}
	return picked
}

// Choice is the number of the player whom a team would pick now: the one who
// adds most among those of its first wish that can be met, or else among all.
func (d *Draft) Choice(team *Team) int {
	squad := slices.Concat(team.Players, d.Of(team.ID))
	for _, wish := range append(slices.Clone(team.Wishes), roster.Wish{}) {
		best, most := 0, 0
		for i := range d.Class {
			if p := &d.Class[i]; wish.Fits(i+1, p) && !d.Taken(i+1) {
				if gain := squad.Gain(p); best == 0 || gain > most {
					best, most = i+1, gain
				}
			}
		}
		if best > 0 {
			return best
		}
	}
	return 0
}
