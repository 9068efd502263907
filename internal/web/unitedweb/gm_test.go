package unitedweb_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/examples"
	"github.com/postmatch/postmatch/internal/united/workbook"
	"github.com/postmatch/postmatch/internal/web/unitedweb"
	"github.com/postmatch/postmatch/internal/web/webtest"
)

func TestTheGMAddsAndChangesLots(t *testing.T) {
	t.Parallel()
	f := sample(t)
	gm, path, before := f.GM(), f.Path+"/gm/lots", len(f.world().Public().Lots)
	form := func(fields string) url.Values {
		values := must(url.ParseQuery(fields + "&reason=To+liven+it+up"))
		values.Set("seen", gm.Get(path).Field("seen"))
		return values
	}
	sweeper := form("kind=player&position=SW&level=8&age=II&traits=Evergreen&traits=Natural")
	gm.Post(path, sweeper).Is(200).Has("SW 8, age II, Evergreen, Natural")
	gm.Post(path, sweeper).Is(422).Has("since this form was opened")
	gm.Post(path, form("kind=coach&name=Ron+Tate&coach=Motivator")).Has("Ron Tate, Motivator")
	gm.Post(path, form("kind=gpp&gpp=17")).Has("17 GPPs")
	gm.Post(path, form("lot=1&kind=player&position=FW&level=3&age=IV&name=Old+Stager")).Has("Lot 1 Old Stager, FW 3, age IV")
	gm.Post(path, form("kind=player&position=striker+ish&level=8&age=I")).Is(422).Has("is not one of GK", `value="striker ish"`)
	if added := len(f.world().Public().Lots) - before; added != 3 {
		t.Errorf("%d lots were added, want 3", added)
	}
}

func TestAnOrganiserFoundsALeague(t *testing.T) {
	t.Parallel()
	running := sample(t)
	running.Play(2)
	s := webtest.New(t, unitedweb.Plugin)
	organiser := s.Visitor().SignIn(s.OrganiserLink())
	upload := func(name, file string, data []byte, more url.Values) webtest.Response {
		more.Set("name", name)
		return organiser.Upload("/new/united", more, "united-squads", file, data)
	}
	upload("Squads", "squads.csv", examples.UnitedSquads, url.Values{"united-preseason": {"on"}}).Has("30 clubs", "pre-season")
	upload("Moved", "book.xlsx", must(workbook.Write(running.world().League()).XLSX()), url.Values{}).Has("First comes session 3")
	for _, path := range append(publicPages, "/clubs/ashby-rovers") {
		organiser.Get("/leagues/moved" + path).Is(200)
	}
	organiser.Post("/new/united", url.Values{"name": {"Invented"}, "rules": {"[league]\ndivisions = 1\nclubs = 6"}}).Has("6 clubs")

	faulty := strings.Replace(string(examples.UnitedSquads), ",GK,", ",Goalpost,", 1)
	upload("Faulty", "squads.csv", []byte(faulty), url.Values{}).Is(422).Has("Line 2", "Goalpost")
	organiser.Post("/new/united", url.Values{"name": {"Typo"}, "rules": {"[shots]\nwid = 1"}}).Is(422).Has("shots.wid")
}
