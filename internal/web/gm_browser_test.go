package web_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/postmatch/postmatch/examples"
	"github.com/postmatch/postmatch/internal/web/unitedweb"
	"github.com/postmatch/postmatch/internal/web/webtest"
)

func TestBrowserTheGMsWholeTurn(t *testing.T) {
	s := webtest.New(t, unitedweb.Plugin)
	b := s.Browser()
	const league = "/leagues/sunday-league"
	tab := func(path string) { b.Follow(`.tabs a[href="` + league + path + `"]`) }
	upload := func(selector, name string, data []byte) {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		b.Do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
	}

	b.Go("/")
	b.Look("empty")
	b.SignIn(s.OrganiserLink())
	b.Follow(`a[href="/new"]`)
	b.Follow(`a[href="/new/united"]`)
	b.Fill("[name=name]", "Sunday League")
	b.Fill("[name=rules]", "[league]\nwin = 3\n")
	upload(`#found [type=file][accept]`, "squads.csv", examples.UnitedSquads)
	b.Look("found")
	b.Follow("#found button")

	b.Follow("#invite")
	b.Follow(`a[href$="/ashby-rovers"]`)
	b.Fill("#appoint [name=name]", "Ann Lee")
	b.Fill("#appoint [name=email]", "ann@example.org")
	b.Follow("#appoint button")
	b.Look("gm-people")
	ann := s.Visitor().SignIn(b.Value("[name=link]"))
	b.Follow(`a[href$="/ashby-rovers"]`)
	b.Look("gm-manager")

	tab("/gm")
	b.Await("#clubs", "Ann Lee awaited")
	tab("/gm/orders")
	upload("[name=file]", "letter.txt", []byte(examples.UnitedOrders))
	b.Fill("[name=arrival]", "on-time")
	b.Follow("[value=send]")
	b.Await("#outcome", "Orders received for Ashby Rovers, session 1 (on-time). 2 errors")
	b.Look("gm-orders")

	tab("/gm/rulings")
	b.Follow(`a[href$="/add-lot"]`)
	b.Fill("[name=arg1]", `position=SW level=8 name="Pat Doyle"`)
	b.Fill("[name=reason]", "to liven things up")
	b.Look("gm-ruling")
	b.Follow("#ruling button")
	b.Await("#notice", "Pat Doyle")
	b.Look("gm-rulings")

	tab("/gm/editorial")
	b.Fill("textarea", "Welcome to a <new> season.")
	b.Follow("#editorial button")

	tab("/gm")
	b.Await("#clubs", "came after deadline A")
	b.Look("gm-turn")
	b.Follow("#preview")
	b.Await("main", "Only a preview")
	ann.Get(league + "/reports/1").Is(404)

	stale := b.Tab()
	stale.Go(league + "/gm")
	b.Follow("#run")
	b.Await("#notice", "Session 1 has been played")
	b.Await("main", "Welcome to a <new> season.")
	b.Look("gm-report")
	stale.Follow("#run")
	stale.Await("#notice", "had already been played")
	ann.Get(league + "/reports/2").Is(404)
	ann.Get(league+"/club/reports/latest").Has("Season 1, session 1", "Pat Doyle")

	tab("/gm")
	b.Click("#undo-open")
	b.Fill("[name=reason]", "a letter came late")
	b.Follow("#undo")
	b.Follow("#run")
	ann.Get(league + "/reports").Has("corrected")

	tab("/gm/log")
	for _, act := range []string{"Founded", "Put Ann Lee", "Sent orders for Ashby Rovers", "Ruled: add-lot", "editorial", "a letter came late", "Olive Dunn site", "Played turn 1"} {
		b.Await(".log", act)
	}
	b.Look("gm-log")
	b.Go(league + "/rules")
	b.Await("main", "league.win")
	b.Look("rules")
	b.Go("/")
	b.Look("home")
	b.Go("/account")
	b.Look("account")
	b.Follow("#sign-out")
	b.Go(league + "/gm")
	b.Await("h1", "Sign in first")
	b.Look("refused")
}
