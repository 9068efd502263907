package desk

import (
	"fmt"
	"strings"

	"github.com/postmatch/postmatch/internal/gameplan/roster"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
	"github.com/postmatch/postmatch/internal/gameplan/turnsheet"
)

// Bid is an offer that the team can honour.
type Bid struct {
	Player roster.Player
	LP     rules.LP
}

// bid comes after the actions, so a waiver can make the room and the money.
func (d *Desk) bid() {
	order := d.Sheet.Bid
	if !order.Given {
		return
	}
	i, message, remedy := turnsheet.Index(d.Market(), "free agent", order.Value.Player)
	if i < 0 {
		d.Problems.Fail(order.Line, "", message, remedy)
		return
	}
	switch p, lp := d.Market()[i], order.Value.LP; {
	case lp < d.Price(&p):
		d.Problems.Fail(order.Line, "", fmt.Sprintf("the least bid for %s is %d losing points", p, d.Price(&p)), "Bid that or more.")
	case lp > d.Own.LP:
		d.Problems.Fail(order.Line, "", fmt.Sprintf("you bid %d losing points, and will have %d", lp, d.Own.LP), "Bid less, or waive a player.")
	case !d.Own.Players.HasRoom(p.Position):
		d.Problems.Fail(order.Line, "", fmt.Sprintf("your %s places are all held by stars", p.Position), "Waive one on this turnsheet.")
	default:
		d.Bid = &Bid{p, lp}
		d.Done(fmt.Sprintf("You bid %d losing points for %s.", lp, p))
	}
}

// wish stores the draft list, which stands until it is replaced or the draft ends.
func (d *Desk) wish() {
	order := d.Sheet.Draft
	if !order.Given {
		return
	}
	class := d.Draft.Class
	if d.Draft.Round == 0 {
		if len(order.Value) > 0 {
			d.Problems.Fail(order.Line, "", "there is no round of the draft in "+d.Label, "The rounds are in weeks 17, 18 and 19.")
		}
		return
	}
	d.Own.Wishes = nil
	for _, wish := range order.Value {
		switch {
		case wish.Number > len(class):
			d.Problems.Fail(order.Line, "", fmt.Sprintf("the draft has no number %d", wish.Number), fmt.Sprintf("They run to %d.", len(class)))
		case wish.Number > 0 && class[wish.Number-1].Team != "":
			d.Problems.Warn(order.Line, "", fmt.Sprintf("number %d, %s, has been drafted", wish.Number, class[wish.Number-1].Player), "He is passed over.")
		default:
			d.Own.Wishes = append(d.Own.Wishes, wish)
		}
	}
	if len(d.Own.Wishes) > 0 {
		d.Done(fmt.Sprintf("Your draft list is %s. If nobody took him first, it would give you %s.", strings.Trim(fmt.Sprint(d.Own.Wishes), "[]"), d.Choice().Player))
	}
}
