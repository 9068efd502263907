// Package computer coaches the teams that have nobody. It writes ordinary
// turnsheets, from the team's own view alone.
package computer

import (
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/season"
	"github.com/postmatch/postmatch/internal/gameplan/state"
	"github.com/postmatch/postmatch/internal/gameplan/turnsheet"
	"github.com/postmatch/postmatch/internal/gameplan/view"
)

type coach struct {
	view.Coach
	*style
	ability
	dice  *dice.Stream
	sheet turnsheet.Turnsheet
}

// Turnsheet returns a team's orders for the next week. It leaves the gameplan as it is.
func Turnsheet(v view.Coach, private dice.Secret) *turnsheet.Turnsheet {
	c := &coach{Coach: v, style: styleOf(v.Own), ability: abilityOf(v, private)}
	c.dice = private.Stream(fmt.Sprintf("coach %d season %d week %d", v.Own.ID, v.Number, v.Week))
	c.sheet.Team, c.sheet.Week = turnsheet.Is(v.Own.Name), turnsheet.Is(v.Week)
	if v.Week != state.PreSeason {
		c.train()
		c.key()
		c.workOnForm()
		c.manage()
		c.draft()
	}
	return &c.sheet
}

// train works on the calls that the team makes most, or before any game, on its everyday ones.
func (c *coach) train() {
	p, shown, most := c.Own.Plan.Read(), c.Teams[c.Own.ID-1].Tendencies, c.share(c.Rules.League.Drills.Calls)
	var training []playbook.Call
	for side, uses := range [...][]state.Use{plan.Offence: shown.Plays, plan.Defence: shown.Defences} {
		var planned []playbook.Call
		for _, s := range slices.Backward(p.Of(plan.Side(side))) {
			planned = append(planned, s.Calls...)
		}
		upTo := [...]int{plan.Offence: min(c.plays, most), plan.Defence: most}[side]
		for _, call := range slices.Concat(calls(uses), planned) {
			if len(training) < upTo && slices.Contains(planned, call) && !slices.Contains(training, call) {
				training = append(training, call)
			}
		}
	}
	c.sheet.Training = turnsheet.Is(training)
}

// key keys on what the next opponent has shown most, on either side of the ball.
func (c *coach) key() {
	_, opponent := c.Next()
	if opponent == nil {
		return
	}
	shown := state.Uses{}
	for _, use := range slices.Concat(opponent.Tendencies.Plays, opponent.Tendencies.Defences) {
		shown[use.Call] = use.Times
	}
	c.sheet.Keys = turnsheet.Is(calls(shown.Top(c.share(c.Rules.League.Drills.Calls), func(playbook.Call) bool { return true })))
}

func calls(uses []state.Use) (named []playbook.Call) {
	for _, use := range uses {
		named = append(named, use.Call)
	}
	return named
}

// workOnForm stops when too few games are left for more form to repay its cost.
func (c *coach) workOnForm() {
	limits := c.Rules.League.Form
	if c.Week+limits.Games > season.RegularWeeks || !c.attends() {
		return
	}
	var chosen []playbook.Category
	consider := func(category playbook.Category) {
		if len(chosen) < limits.Categories && c.Own.Form[category] < limits.Games && !slices.Contains(chosen, category) {
			chosen = append(chosen, category)
		}
	}
	for _, category := range c.favours {
		consider(category)
	}
	for category := range playbook.InsideRunDefence {
		consider(category.Answer())
		consider(category)
	}
	c.sheet.Form = turnsheet.Is(chosen)
}
