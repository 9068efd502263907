package web

import (
	"slices"

	"github.com/postmatch/postmatch/internal/web/site"
)

// siteRoutes are outside any league.
func (s *server) siteRoutes() []site.Route {
	return slices.Concat([]site.Route{
		site.Get("/{$}", site.Anyone, s.home),
		site.Get("/signin", site.Anyone, s.signInHelp),
		site.Get("/signin/{token}", site.Anyone, s.invitation),
		site.Post("/signin/{token}", site.Anyone, s.signIn),
		site.Post("/signout", site.Anyone, s.signOut),
	}, s.mailSiteRoutes())
}

// leagueRoutes lie under /leagues/{league}, after the game's own.
func (s *server) leagueRoutes(p site.Plugin) []site.Route {
	textTab := "Orders"
	if slices.ContainsFunc(p.Pages, func(own site.Route) bool { return own.Path == "/orders" }) {
		textTab = "As text"
	}
	return slices.Concat([]site.Route{
		site.Get("", site.Anyone, plainFront),
		site.Get("/reports", site.Anyone, publicReports.list).Tab("Reports"),
		site.Get("/reports/{turn}", site.Anyone, publicReports.page),
		site.Get("/reports/{turn}/{format}", site.Anyone, publicReports.download),

		site.Get("/orders", site.Manager, plainOrders),
		site.Get("/orders/text", site.Manager, ordersPage).Tab(textTab),
		site.Post("/orders/text", site.Manager, postOrders),
		site.Get("/club/reports", site.Manager, clubReports.list).Tab("Club reports"),
		site.Get("/club/reports/{turn}", site.Manager, clubReports.page),
		site.Get("/club/reports/{turn}/{format}", site.Manager, clubReports.download),

		site.Get("/gm/reports", site.GM, gmReports.list).Tab("Reports"),
		site.Get("/gm/reports/{turn}", site.GM, gmReports.page),
		site.Get("/gm/reports/{turn}/{format}", site.GM, gmReports.download),
	}, s.deadlineRoutes(), s.mailLeagueRoutes())
}

// leagueAPI lies under /api/v1/leagues/{league}.
func (s *server) leagueAPI() []site.Route { return nil }
