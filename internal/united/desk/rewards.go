package desk

import (
	"fmt"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/state"
)

// Open pays for early orders, or takes the price of none (J.1.2, J.2.2, K.3.1b).
// Outside the playing season there is neither.
func (d *Desk) Open() {
	if d.League.Phase != state.Playing {
		return
	}
	if coach := d.Club.Coach; coach != nil {
		d.Club.Book(coach.Name+", "+coach.Kind, state.Funds{GPP: d.Rules.Coaches[coach.Kind].GPP})
	}
	if d.Helm == state.Missed {
		d.Club.Book("No orders: VPs forfeited (K.3.1)", state.Funds{VP: -d.Club.VP})
		d.Club.Books.Unpaid = append(d.Club.Books.Unpaid, d.League.Session)
		return
	}
	if d.Arrival.By(game.Early) {
		d.Club.Book("Early orders (J.2.2)", state.Funds{VP: d.Rules.VPs.Early.VP()})
	}
	if d.Arrival.By(game.UltraEarly) {
		d.Club.Book("Ultra-early orders (J.1.2)", state.Funds{Cash: d.Rules.Cash.UltraEarly})
	}
}

// Reward pays the VPs of one result, by its score before extra time (J.2.1).
func (d *Desk) Reward(date state.Date, scored, conceded int) {
	if d.Helm != state.Missed {
		what := fmt.Sprintf("%s: %d-%d v %s", date.Slot, scored, conceded, d.League.Name(date.Opponent))
		d.Club.Book(what, state.Funds{VP: d.Rules.Reward(date.Slot.Competition, scored, conceded)})
	}
}

// Close pays a playing session's income, or cuts the VPs after the last
// coaching (J.1.1, J.2.1, J.2.3).
func (d *Desk) Close() {
	switch d.League.Phase {
	case state.Playing:
		income := state.Funds{Cash: d.Rules.Cash.Income, VP: d.Rules.VPs.Session.VP()}
		if d.Helm == state.Missed {
			income.VP = 0
		}
		d.Club.Book("Session's income (J.1.1, J.2.1)", income)
	case state.Draft:
		d.Club.Book("VPs not carried over (J.2.3)", state.Funds{VP: -max(0, d.Club.VP-d.Rules.VPs.CarryOver.VP())})
	case state.PreSeason, state.Signing:
	}
}
