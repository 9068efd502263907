package desk

import (
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// Afford refuses a payment that would pass the overdraft, even for a moment (J.1.3).
func (d *Desk) Afford(amount rules.Money) *rules.Refusal {
	if d.Club.CanPay(d.Rules, amount) {
		return nil
	}
	limit := d.Rules.Cash.Overdraft
	return rules.Refuse("J.1.3", fmt.Sprintf("paying %s from %s would pass the overdraft limit of %s", amount, d.Club.Cash, limit),
		fmt.Sprintf("At that point the club can spend %s.", max(0, d.Club.Cash+limit)))
}

// Room refuses signings beyond the season's registrations (G.3).
func (d *Desk) Room(signings int) *rules.Refusal {
	if most := d.Rules.Market.Registrations; signings > 0 && d.Club.Counts.Registrations+signings > most {
		return rules.Refuse("G.3", fmt.Sprintf("the club has used %d of its %d registrations this season", d.Club.Counts.Registrations, most),
			"Players who have left still count, until the season ends.")
	}
	return nil
}

// FreeName refuses a new player the name of one who is there.
func (d *Desk) FreeName(name string) *rules.Refusal {
	if d.Club.HasName(name) {
		return rules.Refuse("", "the club already has a player called "+name, "Choose another name.")
	}
	return nil
}

// NoReturn refuses a player or coach who has left the club this season (G.1.3, G.4.2).
func (d *Desk) NoReturn(id match.PlayerID, name string) *rules.Refusal {
	if slices.Contains(d.Club.Counts.Departed, id) {
		return rules.Refuse("G.4.2", name+" has left this club once this season, and cannot return", "Wait for the close season.")
	}
	return nil
}

// Trading refuses business after the transfer deadline (G.8).
func (d *Desk) Trading() *rules.Refusal {
	switch {
	case d.League.Trading():
		return nil
	case d.League.Phase == state.PreSeason:
		return rules.Refuse("G.8", "there is no trading in the pre-season turn", "It opens in session 1.")
	}
	return rules.Refuse("G.8", fmt.Sprintf("the transfer deadline was the end of session %d", d.League.Deadline), "Trading opens again in the close season.")
}

// During refuses an order that belongs to other sessions than this one.
func (d *Desk) During(rule, when string, phases ...state.Phase) *rules.Refusal {
	if slices.Contains(phases, d.League.Phase) {
		return nil
	}
	return rules.Refuse(rule, "this order can be given only "+when, "These orders are for "+d.League.Label+".")
}
