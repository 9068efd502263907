package desk

import (
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/united/lineup"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/selection"
	"github.com/postmatch/postmatch/internal/united/state"
)

// Dates lists the club's matches of the session.
func (d *Desk) Dates() []state.Date { return d.League.Dates(d.Club.ID) }

// Occasion is the club's next match, at some venue, as the club now stands.
func (d *Desk) Occasion(venue state.Venue) lineup.Occasion {
	bonuses := d.League.Bonuses()
	o := lineup.Occasion{Rules: d.Rules, Club: d.Club, Hardness: bonuses.Hardness, Squad: d}
	if venue == state.AtHome {
		o.Home = bonuses.Home
	}
	return o
}

// Named returns the side that the orders give for a match, or nil.
func (d *Desk) Named(slot rules.Slot) *orders.Side {
	side, _ := d.Orders.Whole(d.heading(slot))
	return side
}

// heading lets Match 2 stand for a session's only league match, since an away
// match is Match 2 in every other session.
func (d *Desk) heading(slot rules.Slot) rules.Slot {
	second := rules.Slot{Match: 2}
	if slot == (rules.Slot{Match: 1}) && d.Orders.Side(slot) == nil && d.Orders.Side(second) != nil && !d.plays(second) {
		return second
	}
	return slot
}

func (d *Desk) plays(slot rules.Slot) bool {
	return slices.ContainsFunc(d.Dates(), func(date state.Date) bool { return date.Slot == slot })
}

// uses reports whether the side under a heading has a match, or is copied by another.
func (d *Desk) uses(heading rules.Slot) bool {
	return slices.ContainsFunc(d.Dates(), func(date state.Date) bool { return d.heading(date.Slot) == heading }) ||
		slices.ContainsFunc(d.Orders.Sides, func(side orders.Side) bool { return side.As != nil && *side.As == heading })
}

// ReviewSides finds the matches that have no side, and the sides that have no
// match (K.3.1).
func (d *Desk) ReviewSides() {
	for _, side := range d.Orders.Sides {
		if _, err := d.Orders.Whole(side.Slot); err != nil {
			d.Problems.Fail(side.Line(), "C.1", err.Error(), "Name the men here, or copy a side that does.")
		}
		if !d.uses(side.Slot) {
			d.Problems.Warn(side.Line(), "", fmt.Sprintf("the club has nothing headed %s in this session", side.Slot), "That side will not play. Your order sheet has the matches.")
		}
	}
	for _, date := range d.Dates() {
		lack := fmt.Sprintf("there is no side for %s (%s v %s)", date.Slot, date.Venue, d.League.Name(date.Opponent))
		switch {
		case d.Helm != state.ByManager || d.Named(date.Slot) != nil || date.Forfeit == d.Club.ID:
		case date.Slot.Competition == rules.League || date.Forfeit != 0:
			d.Problems.Warn(0, "K.3.1", lack, "As it stands, your last side plays, without hardness or GPPs.")
		default:
			d.Problems.Fail(0, "K.3.1", lack, fmt.Sprintf("Add one, such as %q. As it stands, you forfeit the match.", date.Slot.String()+": as Match 1"))
		}
	}
}

// Usual is the side that plays when none is named: the last one, or at first
// the strongest, without hardness or GPPs (K.3.1c).
func (d *Desk) Usual(date state.Date) orders.Side {
	o := d.Occasion(date.Venue)
	if d.Club.LastSide == nil {
		return orders.Naming(date.Slot, selection.Strongest(o))
	}
	last := match.Side{Totals: d.Club.LastSide.Totals}
	for _, man := range d.Club.LastSide.Men {
		if p := d.Club.Player(man.Player); p != nil {
			last.Men = append(last.Men, p.As(d.Rules, man.Area))
		}
	}
	if home := d.Club.LastSide.Bonus.Home; home.Sum() <= o.Home {
		last.Bonus.Home = home
	}
	return orders.Naming(date.Slot, &last)
}

// Field sends out the club's side for a match, and charges its hardness and GPPs.
func (d *Desk) Field(date state.Date) *match.Side {
	var result lineup.Result
	if named := d.Named(date.Slot); named != nil {
		result = lineup.Field(d.Occasion(date.Venue), *named)
		d.Problems = append(d.Problems, d.excuse(date, result.Problems)...)
	} else {
		result = lineup.Field(d.Occasion(date.Venue), d.Usual(date))
		result.Repairs = append([]string{"No side was named, so the usual one plays (K.3.1)."}, result.Repairs...)
	}
	side := result.Side
	if result.Short {
		d.ForGM = append(d.ForGM, fmt.Sprintf("%s fielded only %d levels in %s (C.4).", d.Club.Name, side.Totals.Strength(d.Rules), date.Slot))
	}
	d.Club.Book("GPPs used in "+date.Slot.String(), state.Funds{GPP: -side.Bonus.GPP.Sum()})
	d.Sides = append(d.Sides, state.Fielded{Date: date, Side: side, Repairs: result.Repairs})
	d.credit(side)
	return side
}

// Withdraw records a match for which the club fields nobody (K.3.1e).
func (d *Desk) Withdraw(date state.Date) { d.Sides = append(d.Sides, state.Fielded{Date: date}) }

// credit counts each man's game toward a position, at once. A missed turn earns
// none (F.1.1, F.4.1, F.5.2, K.3.1d).
func (d *Desk) credit(side *match.Side) {
	for _, man := range side.Men {
		p := d.Club.Player(man.Player)
		if p == nil {
			continue
		}
		trainee := p.Trainee
		switch qualifies := d.Helm != state.Missed && p.Appear(d.Rules, d.Club.Coach, man.Area); {
		case qualifies && trainee:
			if p.ExSchoolboy {
				d.schoolPlaces++
			}
			d.Notes = append(d.Notes, fmt.Sprintf("%s has qualified as a level %d %s.", p.Name, p.Level, man.Area))
		case qualifies:
			d.Notes = append(d.Notes, fmt.Sprintf("%s has learnt to play %s (F.1.1).", p.Name, man.Area))
		case p.Age == rules.Schoolboy:
			d.barred[p] = rules.Refuse("F.5.2", p.Name+" is a schoolboy, and has played his one game of the session", "Name another player.")
		}
	}
	d.AdmitSchoolboy()
}
