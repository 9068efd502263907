package gameplanweb

import (
	"net/url"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/gameplan"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
	"github.com/postmatch/postmatch/internal/gameplan/view"
	"github.com/postmatch/postmatch/internal/web/webtest"
)

// mine is the team that the tests coach.
const mine game.ClubID = 1

// gridiron founds a league, and plays some turns.
func gridiron(t testing.TB, turns int, preSeason bool) (*webtest.Site, webtest.League) {
	t.Helper()
	s := webtest.New(t, Plugin)
	l := s.Found("Gridiron", gameplan.Game{}, gameplan.Charter{Rules: rules.Default(), Teams: 24, PreSeason: preSeason}.Found)
	if turns > 0 {
		l.Play(turns)
	}
	return s, l
}

// myView is the league as it now stands for that team's coach.
func myView(t *testing.T, l webtest.League) view.Coach {
	t.Helper()
	snapshot, err := l.Snapshot(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return snapshot.World.(*gameplan.World).SeenBy(mine)
}

// fieldsOf is what a browser would send of a page's fields, with some changed: name, value, and so on.
func fieldsOf(t testing.TB, page webtest.Response, changes ...string) url.Values {
	t.Helper()
	root, err := html.Parse(strings.NewReader(page.Body))
	if err != nil {
		t.Fatal(err)
	}
	values := url.Values{}
	for n := range root.Descendants() {
		a := attributes(n)
		_, checked := a["checked"]
		switch {
		case n.Data == "input" && a["name"] != "" && (a["type"] != "checkbox" || checked):
			values.Add(a["name"], a["value"])
		case n.Data == "select":
			values.Add(a["name"], chosen(n))
		}
	}
	for i := 0; i < len(changes); i += 2 {
		values.Set(changes[i], changes[i+1])
	}
	return values
}

func attributes(n *html.Node) map[string]string {
	all := map[string]string{}
	for _, a := range n.Attr {
		all[a.Key] = a.Val
	}
	return all
}

func chosen(menu *html.Node) (value string) {
	first := true
	for option := range menu.Descendants() {
		if _, selected := attributes(option)["selected"]; option.Type == html.ElementNode && option.Data == "option" && (selected || first) {
			value, first = attributes(option)["value"], false
		}
	}
	return value
}
