package web

import (
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/web/site"
)

// postalPage is the orders of one club or, with the zero Club, of whichever they name.
type postalPage struct {
	textDesk
	Club     game.Club
	Arrivals []game.Arrival
}

func postalClub(r *site.Request) game.Club {
	club, _ := r.ClubNamed(r.URL.Query().Get("club"))
	return club
}

func showPostal(r *site.Request) (site.Reply, error) {
	desk, err := r.OnBehalfOf(postalClub(r), "").Desk()
	if err != nil {
		return site.Reply{}, err
	}
	return postal(r, textDesk{Desk: desk})
}

func postPostal(r *site.Request) (site.Reply, error) {
	arrival, err := chosenArrival(r, r.PostFormValue("arrival"))
	if err != nil {
		return site.Reply{}, err
	}
	desk, err := takeText(r.OnBehalfOf(postalClub(r), arrival))
	if err != nil {
		return site.Reply{}, err
	}
	return postal(r, desk)
}

// chosenArrival reads the GM's word on the deadlines. With none, the time decides.
func chosenArrival(r *site.Request, word string) (game.Arrival, error) {
	if word != "" && !slices.Contains(arrivals(r), game.Arrival(word)) {
		return "", site.Invalid(fmt.Sprintf("The arrival must be one of %v.", arrivals(r)))
	}
	return game.Arrival(word), nil
}

func arrivals(r *site.Request) []game.Arrival {
	return slices.Concat(r.League.Game().Deadlines(), []game.Arrival{game.Late})
}

func postal(r *site.Request, desk textDesk) (site.Reply, error) {
	reply, err := site.Page(r, pages, "gm_orders.html", "Postal orders for "+r.Next.Label, postalPage{desk, postalClub(r), arrivals(r)})
	reply.Status, reply.Alert = desk.Status(), desk.Unread
	return reply, err
}
