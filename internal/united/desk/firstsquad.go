package desk

import (
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/lineup"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/selection"
	"github.com/postmatch/postmatch/internal/united/state"
)

// PickSquad gives a new club the squad that its manager signs in the pre-season
// turn. Unless the whole squad is sound, the club keeps the one that it has.
func (d *Desk) PickSquad() {
	offered, picked := d.Club.Players, &state.Club{}
	var signed []orders.Sign
	for _, order := range orders.Of[orders.Sign](d.Orders) {
		var refusal *rules.Refusal
		if top := d.Rules.NewClub.TopLevel; order.Level < 1 || order.Level > top {
			refusal = rules.Refuse("", fmt.Sprintf("a first squad's levels are 1 to %d", top), "Change his level.")
		} else if picked.HasName(order.Name) {
			refusal = rules.Refuse("", order.Name+" is signed twice", "Choose another name.")
		}
		if !d.Refused(order, d.During("", "in a new league's pre-season turn", state.PreSeason), refusal) {
			picked.Register(Recruit(order.Recruit, d.NewID()))
			signed = append(signed, order)
		}
	}
	if len(signed) == 0 {
		return
	}
	d.Club.Players = picked.Players
	if refusal := d.soundSquad(); refusal != nil {
		d.Club.Players = offered
		d.Problems.Fail(signed[0].Line(), refusal.Rule, refusal.Why, refusal.Remedy+" As it stands, the club keeps the squad that it was offered.")
		for _, order := range signed {
			d.Lapse(order, "not signed: "+refusal.Why)
		}
		return
	}
	d.Club.Counts.Registrations, d.Club.LastSide = len(signed), nil
	for _, order := range signed {
		d.Done(order, "signed")
	}
}

func (d *Desk) soundSquad() *rules.Refusal {
	want, rating := d.Rules.NewClub, 0
	for _, p := range d.Club.Players {
		rating += p.Rating(d.Rules)
	}
	switch n := len(d.Club.Players); {
	case n < rules.Eleven || n > want.MostPlayers:
		return rules.Refuse("C.1", fmt.Sprintf("the squad has %d players, and needs %d to %d", n, rules.Eleven, want.MostPlayers), "Sign more or fewer.")
	case rating != want.Rating:
		return rules.Refuse("C.3.2", fmt.Sprintf("the squad's ratings total %d, and must total %d", rating, want.Rating), "A GK or SW counts double.")
	}
	o := d.Occasion(state.Neutral)
	problems := lineup.Field(o, orders.Naming(rules.Slot{}, selection.Strongest(o))).Problems
	if i := slices.IndexFunc(problems, isError); i >= 0 {
		return rules.Refuse(problems[i].Rule, "the squad makes no legal side; in its strongest, "+problems[i].Message, "Spread the levels differently.")
	}
	return nil
}

func isError(p game.Problem) bool { return p.Severity == game.Error }

// Recruit makes the age I player that an order describes.
func Recruit(r orders.Recruit, id match.PlayerID) *state.Player {
	return &state.Player{ID: id, Name: r.Name, Positions: rules.Positions{r.Position}, Age: rules.AgeI, Level: r.Level}
}
