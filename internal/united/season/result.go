package season

import (
	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// Roll plays a fixture on the dice of its label. The minutes, and the number
// that picks the phrases of its report, come from a stream of their own.
func Roll(r *rules.Rules, label string, sides [2]*match.Side, tie *match.Tie, secret dice.Secret) (result match.Result, goals []match.Goal, wording uint64) {
	result, goals = match.Play(r, sides, tie, secret.Stream(label))
	words := secret.Stream(label + "/wording")
	wording = words.Word()
	match.Time(goals, words)
	return result, goals, wording
}

// Walkover is the result when one end does not turn up. A home club that misses
// a first leg escapes with 0-0, unless the GM has ruled against it (K.3.1e, K.3.1f).
func Walkover(r *rules.Rules, f *state.Fixture, absent match.End) *state.Result {
	result := &state.Result{Awarded: true}
	if f.Leg != 1 || absent == match.Away || f.Forfeit != 0 {
		result.FullTime[absent.Other()] = r.League.Walkover
	}
	if f.Decides() {
		result.Through = f.Clubs[absent.Other()]
	}
	return result
}
