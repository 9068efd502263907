package web

import (
	"slices"

	"github.com/postmatch/postmatch/internal/league"
	"github.com/postmatch/postmatch/internal/web/site"
)

// place is a seat as a page shows it.
type place struct {
	league.Seat
	// Post is a club's name, or "GM".
	Post, Path string
}

func seatPath(seat league.Seat) string {
	if seat.Club == 0 {
		return site.LeaguePath(seat.League) + "/gm"
	}
	return site.LeaguePath(seat.League) + "/orders"
}

// places lists the seats that some passes open, each once.
func (s *server) places(r *site.Request, passes ...league.Pass) ([]place, error) {
	var places []place
	for _, pass := range passes {
		for _, seat := range pass.Seats {
			if slices.ContainsFunc(places, func(p place) bool { return p.ID == seat.ID }) {
				continue
			}
			p := place{seat, "GM", seatPath(seat)}
			if seat.Club != 0 {
				in, err := s.enter(r, seat.League)
				if err != nil {
					return nil, err
				}
				p.Post = clubNumbered(in, seat.Club).Name
			}
			places = append(places, p)
		}
	}
	return places, nil
}

type homePage struct {
	Places    []place
	Leagues   []league.Listing
	Games     map[string]*gameSite
	Organiser bool
}

func (s *server) home(r *site.Request) (_ site.Reply, err error) {
	page := homePage{Games: s.games}
	_, page.Organiser = organiser(r)
	if page.Places, err = s.places(r, r.Passes...); err != nil {
		return site.Reply{}, err
	}
	if page.Leagues, err = s.Host.Directory(r.Context()); err != nil {
		return site.Reply{}, err
	}
	return site.Page(r, pages, "home.html", "Leagues", page)
}

// plainFront and plainOrders serve a game that has no such page of its own.
func plainFront(r *site.Request) (site.Reply, error)  { return site.Redirect(r.Link("/reports")) }
func plainOrders(r *site.Request) (site.Reply, error) { return site.Redirect(r.Link("/orders/text")) }
