// Package desk carries out one club's own part of a session. It sees only that
// club and the public league, so the checker and the turn can share it.
package desk

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
	"github.com/postmatch/postmatch/internal/united/view"
)

// Desk is one club in the course of a session.
type Desk struct {
	League  *view.League
	Rules   *rules.Rules
	Club    *state.Club
	Orders  *orders.Orders
	Arrival game.Arrival
	// NewID numbers a new player.
	NewID func() match.PlayerID

	state.Diary
	Transfers []state.Transfer
	// ForGM holds what the GM is to be told.
	ForGM []string

	// missing explains the names that orders may use, but the squad lacks.
	missing []missing
	// barred holds those who can play no more in this session.
	barred map[*state.Player]*rules.Refusal
	// waiting holds schoolboys until the present one has qualified (F.5.4).
	waiting []orders.Discover
	// schoolPlaces counts the schoolboys who have qualified in this session, and are not yet replaced.
	schoolPlaces int
}

type missing struct {
	name string
	why  *rules.Refusal
}

// New opens a club's desk. The desk changes the club that it is given.
func New(league *view.League, club *state.Club, o *orders.Orders, helm state.Helm, arrival game.Arrival, newID func() match.PlayerID) *Desk {
	return &Desk{
		League: league, Rules: league.Rules, Club: club, Orders: o, Arrival: arrival, NewID: newID,
		Diary: state.Diary{Helm: helm}, barred: map[*state.Player]*rules.Refusal{},
	}
}

// Done records an order that was carried out.
func (d *Desk) Done(order orders.Order, result string) {
	d.Outcomes = append(d.Outcomes, state.Outcome{Order: order.String(), Done: true, Result: result})
}

// Lapse records a sound order that came to nothing, such as a losing bid.
func (d *Desk) Lapse(order orders.Order, result string) {
	d.Outcomes = append(d.Outcomes, state.Outcome{Order: order.String(), Result: result})
}

// Refused records the first of the refusals that there is, and reports whether
// there was one. The other orders go on.
func (d *Desk) Refused(order orders.Order, refusals ...*rules.Refusal) bool {
	refusal := cmp.Or(refusals...)
	if refusal == nil {
		return false
	}
	d.Outcomes = append(d.Outcomes, state.Outcome{Order: order.String(), Result: refusal.Why, Refused: true, Rule: refusal.Rule})
	why := refusal.Why
	if order.Line() == 0 {
		why = fmt.Sprintf("%q, kept from earlier orders: %s", order, why)
	}
	d.Problems.Fail(order.Line(), refusal.Rule, why, refusal.Remedy)
	return true
}

// Find returns the player that a typed name means.
func (d *Desk) Find(typed string) (*state.Player, *rules.Refusal) {
	p, unclear := d.Club.FindPlayer(typed)
	if unclear == nil {
		return p, nil
	}
	for _, m := range slices.Backward(d.missing) {
		if len(names.Find(typed, []string{m.name})) > 0 {
			return nil, m.why
		}
	}
	return nil, rules.Refuse("", unclear.Message, cmp.Or(unclear.Hint, "Your order sheet lists the squad."))
}

// FindTeam returns another club by its typed name.
func (d *Desk) FindTeam(typed string) (*view.Team, *rules.Refusal) {
	team, unclear := d.League.FindTeam(typed)
	switch {
	case unclear != nil:
		return nil, rules.Refuse("", unclear.Message, cmp.Or(unclear.Hint, "The league tables list the clubs."))
	case team.ID == d.Club.ID:
		return nil, rules.Refuse("", team.Name+" is your own club", "Name another.")
	}
	return team, nil
}

// Absence says why a player cannot play the next match, or is nil if he can.
func (d *Desk) Absence(p *state.Player) *rules.Refusal {
	if p.Suspended {
		return rules.Refuse("H.3.2", p.Name+" is suspended for this session", "Name another player.")
	}
	return d.barred[p]
}

// Join registers a player, and tells the public how he came.
func (d *Desk) Join(p *state.Player, how string) {
	d.Club.Register(p)
	d.Transfers = append(d.Transfers, state.Transfer{Club: d.Club.ID, Name: p.Name, In: true, How: how})
}

// JoinLater registers a player who cannot play or be coached until the next
// session (G.6.2, G.7.4).
func (d *Desk) JoinLater(p *state.Player, how, rule string) {
	d.Join(p, how)
	d.barred[p] = rules.Refuse(rule, p.Name+" is not available until the next session", "Leave him out for now.")
}

// Leave releases a player, and tells the public where he went.
func (d *Desk) Leave(p *state.Player, how, rule string) {
	d.Club.Release(p)
	d.Transfers = append(d.Transfers, state.Transfer{Club: d.Club.ID, Name: p.Name, How: how})
	d.Expect(p.Name, rules.Refuse(rule, fmt.Sprintf("%s has left the club by then (%s)", p.Name, how), "Name another player."))
}

// Expect gives the answer to any later order that names a man who is not there.
func (d *Desk) Expect(name string, why *rules.Refusal) {
	d.missing = append(d.missing, missing{name, why})
}
