package computer

import (
	"fmt"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/gameplan/view"
)

// ability is how good a coach is at everything but the gameplan, from 0 to best.
// Coaches differ in it as real ones do, which is much of why records differ.
type ability int

const (
	best ability = 4
	// tenure is the seasons for which a team keeps a coach.
	tenure = 4
)

func abilityOf(v view.Coach, private dice.Secret) ability {
	spell := (v.Number + int(v.Own.ID)) / tenure
	return ability(private.Stream(fmt.Sprintf("coach %d spell %d", v.Own.ID, spell)).Between(0, int(best)))
}

// share is how many of its training calls, or keys, the coach uses: from a quarter to all.
func (a ability) share(most int) int { return (most*max(1, int(a)) + int(best) - 1) / int(best) }

// attends reports whether the coach gives a job its due this week.
func (c *coach) attends() bool { return c.dice.Below(int(best)) < int(c.ability) }

// misjudge is the coach's error in the worth of a rookie.
func (c *coach) misjudge() int {
	const mostError = 40
	return c.dice.Below(1 + mostError*int(best-c.ability)/int(best))
}
