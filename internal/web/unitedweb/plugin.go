// Package unitedweb is United's pages on the site. They are given views alone.
package unitedweb

import (
	"embed"
	"html/template"
	"io/fs"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/united"
	"github.com/postmatch/postmatch/internal/united/report"
	"github.com/postmatch/postmatch/internal/web/site"
)

//go:embed pages static
var files embed.FS

var pages = site.Parse(files, "pages/*.html", template.FuncMap{
	"agenda": report.Agenda, "offered": report.Offered, "ordinal": english.Ordinal[int], "stages": byStage, "percent": percent,
})

// Plugin is United and its pages.
var Plugin = site.Plugin{
	Game: united.Game{}, Title: "United", Blurb: "Postal soccer: pick the side, coach the young, and outbid your rivals.",
	Pages: []site.Route{
		site.Get("", site.Anyone, reading(frontPage)).Tab("Home"),
		site.Get("/tables", site.Anyone, reading(tablesPage)).Tab("Tables"),
		site.Get("/scorers", site.Anyone, reading(scorersPage)),
		site.Get("/results", site.Anyone, reading(resultsPage)).Tab("Results"),
		site.Get("/results/{turn}", site.Anyone, reading(resultsPage)),
		site.Get("/fixtures", site.Anyone, reading(fixturesPage)).Tab("Fixtures"),
		site.Get("/fixtures/{session}", site.Anyone, reading(fixturesPage)),
		site.Get("/cups", site.Anyone, reading(cupsPage)).Tab("Cups"),
		site.Get("/clubs", site.Anyone, reading(clubsPage)).Tab("Clubs"),
		site.Get("/clubs/{club}", site.Anyone, reading(clubPage)),
		site.Get("/market", site.Anyone, reading(marketPage)).Tab("Market"),
		site.Get("/market/{turn}", site.Anyone, reading(marketPage)),
		site.Get("/press", site.Anyone, reading(pressPage)).Tab("Press"),
		site.Get("/press/{turn}", site.Anyone, reading(pressPage)),
		site.Get("/honours", site.Anyone, reading(honoursPage)).Tab("Honours"),

		site.Get("/orders", site.Manager, reading(openOrders)).Tab("Orders"),
		site.Post("/orders", site.Manager, reading(postOrders)),
		site.Post("/orders/live", site.Manager, reading(liveOrders)),

		site.Get("/gm/lots", site.GM, reading(lotsPage)).Tab("Lots"),
		site.Post("/gm/lots", site.GM, reading(postLot)),
	},
	Static: static(), Fields: foundingFields, Found: found, Demo: demo,
}

func static() fs.FS {
	folder, _ := fs.Sub(files, "static") // it fails only at an invalid name
	return folder
}
