package desk

import (
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// Discover signs the new apprentices and schoolboys (F.4.1, F.5.1).
func (d *Desk) Discover() {
	for _, order := range orders.Of[orders.Discover](d.Orders) {
		if order.Age == rules.Schoolboy && d.schoolboy() != nil {
			d.waiting = append(d.waiting, order)
			d.Expect(order.Name, rules.Refuse("F.5.4", fmt.Sprintf("%s cannot be signed until %s has qualified", order.Name, d.schoolboy().Name),
				"He can play from the match after that."))
			continue
		}
		d.discover(order)
	}
}

func (d *Desk) discover(order orders.Discover) {
	if d.Refused(order, d.youthPlace(order.Age), d.Room(1), d.FreeName(order.Name)) {
		d.Expect(order.Name, rules.Refuse("", order.Name+" could not be signed", "Mend that order, or name another player."))
		return
	}
	p := &state.Player{ID: d.NewID(), Name: order.Name, Age: order.Age, Trainee: true}
	if order.Keeper {
		p.Positions = rules.Positions{rules.GK}
	}
	if order.Age == rules.Apprentice {
		d.Club.Counts.Apprentices++
	} else {
		d.schoolPlaces = max(0, d.schoolPlaces-1)
	}
	d.Join(p, "youth")
	d.Done(order, fmt.Sprintf("signed; %d games in one position qualify him", p.GamesToLearn(d.Rules, d.Club.Coach)))
}

func (d *Desk) youthPlace(age rules.Age) *rules.Refusal {
	most, when := d.Rules.Players.Apprentices, "season"
	if d.League.Phase == state.PreSeason {
		most, when = min(most, d.Rules.NewClub.Apprentices), "pre-season turn"
	}
	if age == rules.Apprentice && d.Club.Counts.Apprentices >= most {
		return rules.Refuse("F.4.4", fmt.Sprintf("the club has discovered its %d apprentices for this %s", most, when), "A schoolboy does not count toward them.")
	}
	return nil
}

// schoolboy returns a schoolboy who has yet to qualify, or nil.
func (d *Desk) schoolboy() *state.Player {
	if i := slices.IndexFunc(d.Club.Players, func(p *state.Player) bool { return p.Age == rules.Schoolboy }); i >= 0 {
		return d.Club.Players[i]
	}
	return nil
}

// AdmitSchoolboy signs a waiting schoolboy as soon as one has qualified, or
// there is no other (F.5.4).
func (d *Desk) AdmitSchoolboy() {
	for len(d.waiting) > 0 && (d.schoolPlaces > 0 || d.schoolboy() == nil) {
		next := d.waiting[0]
		d.waiting = d.waiting[1:]
		d.discover(next)
	}
}

// TurnAwaySchoolboys refuses those for whom no place came (F.5.1).
func (d *Desk) TurnAwaySchoolboys() {
	d.AdmitSchoolboy()
	for _, order := range d.waiting {
		d.Refused(order, rules.Refuse("F.5.1", fmt.Sprintf("a club has one schoolboy at a time, and %s does not qualify in this session", d.schoolboy().Name),
			"Give this order in the session of his last qualifying game."))
	}
	d.waiting = nil
}
