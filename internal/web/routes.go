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
		site.Get("/account", site.SignedIn, s.showAccount),
		site.Post("/account", site.SignedIn, s.changeAccount),
		site.Get("/new", site.Organiser, s.chooseGame),
		site.Get("/new/{game}", site.Organiser, s.showFounding),
		site.Post("/new/{game}", site.Organiser, s.found),
		site.Get(apiPrefix+"/openapi.json", site.Anyone, openAPI),
		site.Get(apiPrefix+"/leagues", site.Anyone, s.apiLeagues),
		site.Get(apiPrefix+"/me", site.SignedIn, s.apiMe),
	}, s.mailSiteRoutes())
}

// leagueRoutes lie under /leagues/{league}, after the game's own.
func (s *server) leagueRoutes(p site.Plugin) []site.Route {
	textTab := "Orders"
	if slices.ContainsFunc(p.Pages, func(own site.Route) bool { return own.Path == "/orders" }) {
		textTab = "" // the game's page leads to it
	}
	return slices.Concat([]site.Route{
		site.Get("", site.Anyone, plainFront),
		site.Get("/reports", site.Anyone, publicReports.list).Tab("Reports"),
		site.Get("/reports/{turn}", site.Anyone, common(publicReports.page)),
		site.Get("/reports/{turn}/{format}", site.Anyone, common(publicReports.download)),
		site.Get("/reports/{turn}/csv/{table}", site.Anyone, common(downloadTable)),
		site.Get("/rules", site.Anyone, common(showRules)).Tab("Rules"),
		site.Get("/rules.toml", site.Anyone, rulesFile),
		site.Get("/forms/{format}", site.Anyone, common(blankForms)),
		site.Get("/audit/{season}", site.Anyone, common(auditFile)),

		site.Get("/orders", site.Manager, plainOrders),
		site.Get("/orders/text", site.Manager, ordersPage).Tab(textTab),
		site.Post("/orders/text", site.Manager, postOrders),
		site.Get("/orders/history", site.Manager, showHistory).Tab("Sent"),
		site.Get("/orders/sheet", site.Manager, downloadSheet),
		site.Get("/club", site.Manager, showClub).Tab("Club"),
		site.Get("/club/reports", site.Manager, clubReports.list).Tab("Reports"),
		site.Get("/club/reports/{turn}", site.Manager, clubReports.page).Cache(true),
		site.Get("/club/reports/{turn}/{format}", site.Manager, clubReports.download),

		site.Get("/gm", site.GM, showTurn).Tab("Turn"),
		site.Post("/gm/preview", site.GM, previewTurn),
		site.Post("/gm/run", site.GM, s.runTurn),
		site.Post("/gm/undo", site.GM, undoTurn),
		site.Get("/gm/orders", site.GM, showPostal).Tab("Orders"),
		site.Post("/gm/orders", site.GM, postPostal),
		site.Get("/gm/people", site.GM, s.showPeople).Tab("People"),
		site.Post("/gm/people", site.GM, s.changeGM),
		site.Get("/gm/people/{club}", site.GM, s.showManager),
		site.Post("/gm/people/{club}", site.GM, s.changeManager),
		site.Get("/gm/rulings", site.GM, showRulings).Tab("Rulings"),
		site.Get("/gm/rulings/{verb}", site.GM, showRuling),
		site.Post("/gm/rulings/{verb}", site.GM, makeRuling),
		site.Get("/gm/editorial", site.GM, showEditorial).Tab("Editorial"),
		site.Post("/gm/editorial", site.GM, saveEditorial),
		site.Get("/gm/log", site.GM, showLog).Tab("Log"),
		site.Get("/gm/reports", site.GM, gmReports.list).Tab("Reports"),
		site.Get("/gm/reports/{turn}", site.GM, gmReports.page).Cache(true),
		site.Get("/gm/reports/{turn}/{format}", site.GM, gmReports.download),
	}, s.deadlineRoutes(), s.mailLeagueRoutes())
}

// leagueAPI lies under /api/v1/leagues/{league}.
func leagueAPI() []site.Route {
	return []site.Route{
		site.Get("", site.Anyone, apiLeague).Cache(false),
		site.Get("/rules", site.Anyone, apiRules),
		site.Get("/reports", site.Anyone, apiTurns),
		site.Get("/reports/{turn}", site.Anyone, publicReports.json),

		site.Get("/club", site.Manager, apiClub),
		site.Get("/club/status", site.Manager, apiClubStatus),
		site.Get("/club/reports/{turn}", site.Manager, clubReports.json),
		site.Get("/orders", site.Manager, apiOrders),
		site.Post("/orders", site.Manager, apiSend),
		site.Post("/orders/check", site.Manager, apiCheck),
		site.Get("/orders/history", site.Manager, apiHistory),

		site.Get("/gm/status", site.GM, apiGMStatus),
		site.Get("/gm/reports/{turn}", site.GM, gmReports.json),
		site.Get("/gm/log", site.GM, apiLog),
		site.Post("/gm/orders", site.GM, onBehalf(apiSend)),
		site.Post("/gm/orders/check", site.GM, onBehalf(apiCheck)),
	}
}
