package market

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/united/desk"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// Draft sells rookies to a club from the foot of its division (G.2).
func Draft(d *desk.Desk) {
	bought := 0
	for _, order := range orders.Of[orders.Rookie](d.Orders) {
		price, offSale := rookiePrice(d.Rules, order.Recruit, "G.2.1")
		var unentitled *rules.Refusal
		switch market := d.Rules.Market; {
		case !d.League.InDraft(d.Club.ID):
			unentitled = rules.Refuse("G.2.1", fmt.Sprintf("the draft is for the bottom %d clubs of each division", market.DraftPlaces), "Try the agent or the auction.")
		case bought > 0 && order.Level > market.LaterRookie:
			unentitled = rules.Refuse("G.2.2", fmt.Sprintf("only a club's first rookie may be above level %d", market.LaterRookie), "Order the best one first.")
		}
		if d.Refused(order, d.During("G.2.1", "in the first session of the close season", state.Draft), unentitled, offSale, d.Room(1), d.FreeName(order.Name), d.Afford(price)) {
			continue
		}
		bought++
		d.Join(rookie(d, order.Recruit), "draft")
		d.Club.Book("Rookie "+order.Name, state.Funds{Cash: -price})
		d.Done(order, "signed for "+price.String())
	}
}

func rookie(d *desk.Desk, r orders.Recruit) *state.Player {
	p := desk.Recruit(r, d.NewID())
	p.Rookie = true
	return p
}

func rookiePrice(r *rules.Rules, recruit orders.Recruit, rule string) (rules.Money, *rules.Refusal) {
	price, onSale := r.RookiePrice(recruit.Position, recruit.Level)
	if onSale {
		return price, nil
	}
	levels := []string{fmt.Sprintf("1 to %d", r.Team.DearLevel)}
	for _, star := range r.Market.Stars {
		levels = append(levels, strconv.Itoa(star.Level))
	}
	return 0, rules.Refuse(rule, fmt.Sprintf("no player of level %d is on sale", recruit.Level), "The levels are "+strings.Join(levels, ", ")+".")
}

// fee is an offer to the agent that the club could honour.
type fee struct {
	desk  *desk.Desk
	order orders.Agent
	price rules.Money
}

// fees returns a club's offers to the agent that stand after the auction.
func (a *Auction) fees(d *desk.Desk) []fee {
	var fees []fee
	for _, order := range orders.Of[orders.Agent](d.Orders) {
		price, offSale := rookiePrice(d.Rules, order.Recruit, "G.7.3")
		var negative *rules.Refusal
		if order.Fee < 0 {
			negative = rules.Refuse("G.7.1", "the agent's fee cannot be less than nothing", "Offer £0 or more.")
		}
		if d.Refused(order, d.Trading(), negative, offSale, earlierLots(order.If, len(a.lots)+1, "G.7.4"), d.FreeName(order.Name)) {
			continue
		}
		d.Expect(order.Name, rules.Refuse("G.7.4", order.Name+" is not available until the next session", "Leave him out for now."))
		if !a.holds(d, order, order.If) || d.Refused(order, d.Room(1), d.Afford(order.Fee+price)) {
			continue
		}
		fees = append(fees, fee{d, order, price})
	}
	return fees
}

// Agent works for the club that offers most, or the lowest of equal clubs.
// The others keep their money (G.7).
func (a *Auction) Agent() {
	var fees []fee
	for _, d := range a.desks {
		fees = append(fees, a.fees(d)...)
	}
	slices.SortStableFunc(fees, func(x, y fee) int { return cmp.Or(cmp.Compare(y.order.Fee, x.order.Fee), lowerFirst(x.desk, y.desk)) })
	for i, f := range fees {
		switch {
		case a.rehearsal:
			f.desk.Lapse(f.order, fmt.Sprintf("offered; with the player it would cost %s", f.order.Fee+f.price))
		case i > 0:
			f.desk.Lapse(f.order, "the agent took another offer; your fee is not charged")
		default:
			f.desk.JoinLater(rookie(f.desk, f.order.Recruit), "agent", "G.7.4")
			f.desk.Club.Book("Agent's fee", state.Funds{Cash: -f.order.Fee})
			f.desk.Club.Book(f.order.Name+" signed through the agent", state.Funds{Cash: -f.price})
			f.desk.Done(f.order, fmt.Sprintf("signed for %s and the fee; he can play from the next session", f.price))
		}
	}
}
