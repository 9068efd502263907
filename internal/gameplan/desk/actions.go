package desk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/roster"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
	"github.com/postmatch/postmatch/internal/gameplan/state"
	"github.com/postmatch/postmatch/internal/gameplan/turnsheet"
	"github.com/postmatch/postmatch/internal/lists"
)

// refusal is why an order is not carried out, and how to mend it.
type refusal struct{ message, remedy string }

// act takes the actions in the order written. One that is refused uses up no place.
func (d *Desk) act() {
	d.Own.Extended = d.Own.Extended && d.Helm == state.Missed
	left := d.Rules.League.Actions
	for _, order := range d.Sheet.Actions {
		refused := &refusal{fmt.Sprintf("a turn has only %d actions, so %q is left out", d.Rules.League.Actions, order.Value), "Send it next week."}
		if left > 0 {
			refused = d.take(order.Value)
		}
		if refused != nil {
			d.Problems.Fail(order.Line, "", refused.message, refused.remedy)
		} else {
			left--
		}
	}
}

func (d *Desk) take(action turnsheet.Action) *refusal {
	if action.Verb == turnsheet.Extend {
		return d.extend()
	}
	i, unclear := d.Own.Players.Find("player of yours", action.Player)
	if j, gone := d.Waived.Find("", action.Player); unclear != nil && gone == nil {
		return &refusal{d.Waived[j].String() + " has been waived by an earlier action", "Remove one of them."}
	}
	if unclear != nil {
		return &refusal{unclear.Message, cmp.Or(unclear.Hint, "Your report has the roster.")}
	}
	switch action.Verb {
	case turnsheet.Coach:
		return d.coach(&d.Own.Players[i], action.Category)
	case turnsheet.Fix:
		return d.fix(&d.Own.Players[i])
	default:
		d.Waive(i)
		return nil
	}
}

func (d *Desk) extend() *refusal {
	if d.Rules.League.Extended == rules.Refuse {
		return &refusal{"this league has no extended alterations", "Leave out LX."}
	}
	if d.Own.Extended {
		return &refusal{"LX is asked for twice", "Remove one of them."}
	}
	d.Own.Extended = true
	d.Done("Your next turnsheet will be the extended one.")
	return nil
}

func (d *Desk) coach(p *roster.Player, c playbook.Category) *refusal {
	skills := p.Position.Skills()
	switch {
	case !slices.Contains(skills, c):
		return &refusal{fmt.Sprintf("%s cannot be coached in %s", p, c), "His position has " + strings.Join(lists.Map(skills, playbook.Category.String), " ") + "."}
	case p.Strengths[c] >= roster.MostStrength:
		return &refusal{fmt.Sprintf("%s already has %d in %s, the most that there is", p, roster.MostStrength, c), "Choose another category or player."}
	}
	if refused := d.spend("Coaching "+p.Name, d.Rules.League.LosingPoints.Coach); refused != nil {
		return refused
	}
	p.Strengths[c]++
	d.Done(fmt.Sprintf("%s is coached to %s %d.", p, c, p.Strengths[c]))
	return nil
}

func (d *Desk) fix(p *roster.Player) *refusal {
	if !p.Reduced {
		return &refusal{p.String() + " is not reduced", "Only a player who has declined can be fixed."}
	}
	if refused := d.spend("Fixing "+p.Name, rules.LP(p.Value())*d.Rules.League.LosingPoints.Fix); refused != nil {
		return refused
	}
	p.Reduced = false
	d.Done(p.String() + " is back to full strength.")
	return nil
}

// Waive lets one of the team's players go, for losing points.
func (d *Desk) Waive(i int) {
	p := d.Own.Players.Take(i)
	d.Own.Book("Waiving "+p.Name, state.Funds{LP: d.Price(&p)})
	d.Waived = append(d.Waived, p)
	d.Done(fmt.Sprintf("%s is waived, for %d losing points.", p, d.Price(&p)))
}

func (d *Desk) spend(what string, cost rules.LP) *refusal {
	if cost > d.Own.LP {
		return &refusal{fmt.Sprintf("%s costs %d losing points, and you have %d", english.LowerFirst(what), cost, d.Own.LP), "Wait for more, or waive a player first."}
	}
	d.Own.Book(what, state.Funds{LP: -cost})
	return nil
}
