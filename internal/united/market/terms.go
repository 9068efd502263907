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

// keys spells out the names that the club's public list knows.
func keys(bundle orders.Bundle, team *view.Team) []string {
	all, people := make([]string, len(bundle.People)), team.People()
	for i, person := range bundle.People {
		all[i] = names.Key(person.Name)
		if found := names.Find(person.Name, people); len(found) == 1 {
			all[i] = names.Key(people[found[0]])
		}
	}
	slices.Sort(all)
	return all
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
