// Package desk carries out one team's turnsheet, as far as that needs no other
// team. The checker and the turn both use it, so they cannot disagree.
package desk

import (
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/roster"
	"github.com/postmatch/postmatch/internal/gameplan/state"
	"github.com/postmatch/postmatch/internal/gameplan/turnsheet"
	"github.com/postmatch/postmatch/internal/gameplan/view"
)

// Desk is a team's week up to the kickoff. It changes only its own copy of the team.
type Desk struct {
	view.Coach
	state.Diary
	Sheet *turnsheet.Turnsheet

	// Plan is the gameplan as it now stands.
	Plan *plan.Plan
	// Changes counts the situations that the turnsheet alters.
	Changes int
	// Working is the form that the team works on in this week's game.
	Working []playbook.Category
	Waived  roster.Players
	Bid     *Bid
}

// Work carries out a team's latest turnsheet, or else the computer's, or else none.
func Work(v view.Coach, entry game.Entry) *Desk {
	text, helm := entry.Deputy, state.ByComputer
	switch n := len(entry.Versions); {
	case n > 0:
		text, helm = entry.Versions[n-1].Text, state.ByCoach
	case entry.Managed:
		helm = state.Missed
	}
	d := &Desk{Coach: v, Diary: state.Diary{Helm: helm, Outcomes: []string{}}, Sheet: turnsheet.Parse(text)}
	d.Problems = slices.Clone(d.Sheet.Problems)
	if helm != state.ByComputer {
		d.charge("The turn")
	}
	// The pre-season and a coach's first week may bring a whole gameplan, free.
	d.alter(d.Own.Tenure != state.Tenure(entry))
	if d.Week == state.PreSeason {
		d.pick()
	} else {
		d.weekly()
		if helm == state.ByCoach {
			d.Own.Tenure = state.Tenure(entry)
		}
	}
	d.Problems = d.Problems.Sorted()
	return d
}

func (d *Desk) weekly() {
	if len(d.Sheet.Picks.Value) > 0 {
		d.Problems.Fail(d.Sheet.Picks.Line, "", "a roster is picked only in a league's pre-season", "To add a player, bid for a free agent.")
	}
	d.changeFront()
	d.train()
	d.workOnForm()
	d.act()
	d.bid()
	d.wish()
}

// Done notes what came of an order.
func (d *Desk) Done(outcome string) { d.Outcomes = append(d.Outcomes, outcome) }

// charge takes a turn credit, if the league keeps them. A team may run into debt.
func (d *Desk) charge(what string) {
	if !d.Rules.League.Credits {
		return
	}
	if d.Own.Book(what, state.Funds{Credits: -1}); d.Own.Credits < 0 {
		d.Problems.Warn(0, "1.2", fmt.Sprintf("%s takes your turn credits to %d", english.LowerFirst(what), d.Own.Credits), "It is played all the same. Ask the GM for more.")
	}
}
