package desk

import (
	"fmt"
	"maps"
	"slices"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/state"
)

// changeFront costs the defence all its form.
func (d *Desk) changeFront() {
	front := d.Sheet.Front
	if !front.Given || front.Value == d.Own.Front {
		return
	}
	d.Own.Front = front.Value
	d.Done("Your defence changes to a " + front.Value.String() + " front.")
	had := len(d.Own.Form)
	maps.DeleteFunc(d.Own.Form, func(c playbook.Category, _ int) bool { return c >= playbook.InsideRunDefence && c <= playbook.PassRush })
	if len(d.Own.Form) < had {
		d.Problems.Warn(front.Line, "", "a change of front costs your defence all its form", "To keep it, stay in the old front until next season.")
	}
}

// workOnForm settles what the team works on. One that works on nothing is playing up.
func (d *Desk) workOnForm() {
	order, limits := d.Sheet.Form, d.Rules.League.Form
	chosen := atMost(d, limits.Categories, order)
	if d.Helm != state.Missed {
		d.Own.Routine.Form = slices.Clone(chosen)
	}
	switch {
	case d.Playoffs() && len(chosen) > 0:
		d.Problems.Warn(order.Line, "", "every team plays up after the regular season, so no form is gained", "Leave out the Form line.")
	case d.Playoffs():
	case d.Sheet.PlayUp.Value:
		d.Done("You play up: at full strength, gaining no form.")
	default:
		for _, c := range chosen {
			if d.Own.Form[c] >= limits.Games {
				d.Problems.Warn(order.Line, "", "your form in "+c.String()+" can rise no further", "Work on another category.")
				continue
			}
			d.Working = append(d.Working, c)
			d.Done(fmt.Sprintf("You work on %s: half a point weaker in it for this game, the %s of the %d that build a point.", c, english.Ordinal(d.Own.Form[c]+1), limits.Games))
		}
	}
}

// Field returns the team as it takes the field.
func (d *Desk) Field() engine.Team {
	d.Kickoff = d.Own.Strengths(d.Rules)
	for _, c := range d.Working {
		d.Kickoff[c]--
	}
	return engine.Team{
		Coach: engine.NewCoach(d.Plan), Strengths: d.Kickoff, Front: d.Own.Front,
		Training: d.Own.Training.Steps(), Keys: d.Own.Keys.Steps(),
	}
}

// GainForm counts a game that has been played.
func (d *Desk) GainForm() {
	for _, c := range d.Working {
		if d.Own.Form == nil {
			d.Own.Form = state.Form{}
		}
		d.Own.Form[c]++
	}
}
