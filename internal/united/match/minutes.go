package match

import (
	"cmp"
	"slices"

	"github.com/postmatch/postmatch/internal/dice"
)

const (
	fullTimeMinutes  = 90
	extraTimeMinutes = 30
)

// Time gives each goal a minute and puts the goals in that order, which also
// hides the order in which they were rolled. It changes no outcome.
func Time(goals []Goal, wording *dice.Stream) {
	dice.Shuffle(wording, goals)
	taken := map[int]bool{}
	for i := range goals {
		first, minutes := 1, fullTimeMinutes
		if goals[i].ExtraTime {
			first, minutes = fullTimeMinutes+1, extraTimeMinutes
		}
		minute := first + wording.Below(minutes)
		for tries := 0; taken[minute] && tries < minutes; tries++ {
			minute = first + wording.Below(minutes)
		}
		goals[i].Minute, taken[minute] = minute, true
	}
	slices.SortStableFunc(goals, func(a, b Goal) int { return cmp.Compare(a.Minute, b.Minute) })
}
