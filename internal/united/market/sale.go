// Package market moves players, coaches and cash: rule G.
package market

import (
	"fmt"

	"github.com/postmatch/postmatch/internal/united/desk"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

const nonLeague = "non-league"

// Sell makes a club's sales to the non-league, either those before the matches
// or those after (G.5.1, G.8).
func Sell(d *desk.Desk, afterMatches bool) {
	for _, order := range orders.Of[orders.Sell](d.Orders) {
		if order.AfterMatches != afterMatches {
			continue
		}
		p, unknown := d.Find(order.Player)
		if d.Refused(order, d.Trading(), unknown) || d.Refused(order, saleable(p), disposal(d, "G.5.2")) {
			continue
		}
		price := p.NonLeaguePrice(d.Rules)
		d.Club.Counts.Disposals++
		d.Leave(p, nonLeague, "G.5.1")
		d.Club.Book(p.Name+" sold to the non-league", state.Funds{Cash: price})
		d.Done(order, fmt.Sprintf("%s goes to the non-league for %s", p.Name, price))
	}
}

// List puts a club's players up for the next session's auction (G.6.3).
func List(d *desk.Desk) {
	for _, order := range orders.Of[orders.Auction](d.Orders) {
		var tooLate *rules.Refusal
		if d.League.Phase == state.Playing && d.League.Session == d.League.Deadline {
			tooLate = rules.Refuse("G.8", "the auction would come after the transfer deadline", "Sell him to the non-league, or by a deal, in this session.")
		}
		p, unknown := d.Find(order.Player)
		if d.Refused(order, d.Trading(), tooLate, unknown) || d.Refused(order, saleable(p), disposal(d, "G.6.6")) {
			continue
		}
		p.Listed = true
		d.Club.Counts.Disposals++
		d.Done(order, p.Name+" is a lot in the next auction, and cannot play in that session")
	}
}

// saleable refuses a rookie, and a player who is on the auction list (G.2.4, G.6.4, G.7.6).
func saleable(p *state.Player) *rules.Refusal {
	switch {
	case p.Rookie:
		return rules.Refuse("G.2.4", p.Name+" is a rookie, and cannot leave until the season's matches are over", "Keep him until the close season.")
	case p.Listed:
		return rules.Refuse("G.6.4", p.Name+" is on the auction list, and cannot be withdrawn", "He goes to the highest bidder, or to the non-league.")
	}
	return nil
}

// disposal refuses one more player for the auction or the non-league (G.5.2, G.6.6).
func disposal(d *desk.Desk, rule string) *rules.Refusal {
	if most := d.Rules.Market.Disposals; d.Club.Counts.Disposals >= most {
		return rules.Refuse(rule, fmt.Sprintf("the club has made its %d disposals for this season", most), "A private deal is not a disposal.")
	}
	return nil
}

// oneCoach refuses a second coach (G.1.3).
func oneCoach(club *state.Club, leaving *state.Coach) *rules.Refusal {
	if coach := club.Coach; coach != nil && coach != leaving {
		return rules.Refuse("G.1.3", "the club already has a coach, "+coach.Name, "A club can have only one.")
	}
	return nil
}
