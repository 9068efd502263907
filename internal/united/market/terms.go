package market

import (
	"slices"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
	"github.com/postmatch/postmatch/internal/united/view"
)

// Offer is one club's side of a deal, in terms that two clubs' orders share
// however they spell the names (G.4.1).
type Offer struct {
	From, To game.ClubID
	Order    orders.Deal
	// Match is the other club's side of the same deal, if it sent one.
	Match *Offer
	// done marks a deal that has been made.
	done      bool
	give, get []string
	pays      rules.Money
}

// Offers reads a club's deals. Those with no club to go to, or under a veto, are left out.
func Offers(league *view.League, club *state.Club, o *orders.Orders) []*Offer {
	var offers []*Offer
	from := club.ID
	for _, order := range orders.Of[orders.Deal](o) {
		if to, unclear := league.FindTeam(order.With); unclear == nil && to.ID != from && !club.Vetoed(to.ID) {
			offers = append(offers, &Offer{
				From: from, To: to.ID, Order: order, pays: order.Give.Cash - order.Get.Cash,
				give: keys(order.Give, league.Team(from)), get: keys(order.Get, to),
			})
		}
	}
	return offers
}

func keys(bundle orders.Bundle, team *view.Team) []string {
	bundle, _ = spelt(bundle, team)
	all := make([]string, len(bundle.People))
	for i, person := range bundle.People {
		all[i] = names.Key(person.Name)
	}
	slices.Sort(all)
	return all
}

// Acceptance is the order with which the other club could accept a proposal. It
// is spelt from the public lists, so that none of the proposer's own words can
// get into that club's orders. There is none if a name is not on them.
func (o *Offer) Acceptance(league *view.League) (orders.Deal, bool) {
	give, theirs := spelt(o.Order.Get, league.Team(o.To))
	get, ours := spelt(o.Order.Give, league.Team(o.From))
	if !o.Order.Proposed || !theirs || !ours {
		return orders.Deal{}, false
	}
	return orders.Deal{With: league.Name(o.From), Give: give, Get: get}, true
}

// spelt spells out the names that the club's public list knows, and reports whether it knows them all.
func spelt(bundle orders.Bundle, team *view.Team) (orders.Bundle, bool) {
	known, people := true, team.People()
	bundle.People = slices.Clone(bundle.People)
	for i, person := range bundle.People {
		if found := names.Find(person.Name, people); len(found) == 1 {
			bundle.People[i].Name = people[found[0]]
		} else {
			known = false
		}
	}
	return bundle, known
}

// Pair gives each offer its match: the same people and cash, the other way round.
func Pair(offers []*Offer) {
	for _, a := range offers {
		for _, b := range offers {
			if a.Match == nil && b.Match == nil && a.From == b.To && a.To == b.From &&
				a.pays == -b.pays && slices.Equal(a.give, b.get) && slices.Equal(a.get, b.give) {
				a.Match, b.Match = b, a
			}
		}
	}
}
