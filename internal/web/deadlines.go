package web

import (
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/league"
	"github.com/postmatch/postmatch/internal/timetable"
	"github.com/postmatch/postmatch/internal/web/site"
)

const deadlinesPath = "/gm/deadlines"

// deadlineRoutes lie under /leagues/{league}.
func (s *server) deadlineRoutes() []site.Route {
	return []site.Route{
		site.Get("/deadlines.ics", site.Anyone, calendarFeed),
		site.Get(deadlinesPath, site.GM, s.deadlinesPage).Tab("Deadlines"),
		site.Post(deadlinesPath, site.GM, s.setSchedule),
		site.Post(deadlinesPath+"/extend", site.GM, s.extendDeadlines),
		site.Post(deadlinesPath+"/pause", site.GM, s.pauseDeadlines),
		site.Post(deadlinesPath+"/resume", site.GM, s.resumeDeadlines),
		site.Post(deadlinesPath+"/off", site.GM, s.dropSchedule),
	}
}

func calendarFeed(r *site.Request) (site.Reply, error) {
	file, err := r.League.Calendar(r.Context())
	if errors.Is(err, league.ErrNoDeadlines) {
		err = site.NotFound("This league has no deadlines.")
	}
	return site.Reply{MediaType: "text/calendar; charset=utf-8", Data: file}, err
}

// deadlinesDesk is the GM's page of deadlines.
type deadlinesDesk struct {
	Deadlines *league.Deadlines
	Form      timetable.Form
	// Refused says why the last request changed nothing.
	Refused string

	Feed              string
	Early, UltraEarly bool
	Triggers          []timetable.Trigger
	Zones             []string
}

// commonZones are offered as the GM types. Any other will do.
var commonZones = []string{
	"Europe/London", "Europe/Dublin", "Europe/Berlin", "America/New_York", "America/Chicago", "America/Denver",
	"America/Los_Angeles", "Australia/Sydney", "Pacific/Auckland", "UTC",
}

func (s *server) deadlinesPage(r *site.Request) (site.Reply, error) {
	return s.showDeadlines(r, deadlinesDesk{})
}

func (s *server) showDeadlines(r *site.Request, desk deadlinesDesk) (_ site.Reply, err error) {
	if desk.Deadlines, err = r.League.Deadlines(r.Context(), game.Reader{GM: true}); err != nil {
		return site.Reply{}, err
	}
	if desk.Deadlines != nil && desk.Form == (timetable.Form{}) {
		desk.Form = desk.Deadlines.Schedule
	}
	classes := r.League.Game().Deadlines()
	desk.Early, desk.UltraEarly = slices.Contains(classes, game.Early), slices.Contains(classes, game.UltraEarly)
	desk.Feed, desk.Zones, desk.Triggers = s.BaseURL+r.Link("/deadlines.ics"), commonZones, timetable.Triggers
	reply, err := site.Page(r, pages, "deadlines.html", "Deadlines", desk)
	if desk.Refused != "" {
		reply.Status = http.StatusUnprocessableEntity
	}
	return reply, err
}

// retimed answers a change. After a refusal the page keeps what was typed.
func (s *server) retimed(r *site.Request, typed timetable.Form, done string, err error) (site.Reply, error) {
	if refusal, ok := errors.AsType[league.Refusal](err); ok {
		return s.showDeadlines(r, deadlinesDesk{Form: typed, Refused: refusal.Error()})
	}
	if err != nil {
		return site.Reply{}, err
	}
	return site.Done(r.Link(deadlinesPath), done)
}

func (s *server) setSchedule(r *site.Request) (site.Reply, error) {
	form := timetable.Form{
		Next: r.Text("next"), Every: r.Text("every"), Zone: r.Text("zone"),
		Early: r.Text("early"), UltraEarly: r.Text("ultra_early"), Remind: r.Text("remind"), Play: r.Text("play"),
	}
	err := sameTurn(r)
	if err == nil {
		_, err = r.League.SetSchedule(r.Context(), form)
	}
	return s.retimed(r, form, "The schedule is saved.", err)
}

func (s *server) extendDeadlines(r *site.Request) (site.Reply, error) {
	by, err := timetable.ParseSpan(r.Text("by"))
	if err != nil {
		return s.showDeadlines(r, deadlinesDesk{Refused: err.Error()})
	}
	if err = sameTurn(r); err == nil {
		_, err = r.League.Extend(r.Context(), by, r.Text("all") != "")
	}
	return s.retimed(r, timetable.Form{}, "The deadlines are extended by "+by.String()+", and everyone will be told.", err)
}

// sameTurn refuses a form that was filled in for a turn which has been played since.
func sameTurn(r *site.Request) error {
	if turn := r.Text("turn"); turn != "" && turn != strconv.Itoa(r.Next.Turn) {
		return site.Invalid("The league has moved to another turn since you opened that page, so nothing was changed.")
	}
	return nil
}

func (s *server) pauseDeadlines(r *site.Request) (site.Reply, error) {
	_, err := r.League.Pause(r.Context())
	return s.retimed(r, timetable.Form{}, "The clock is stopped, and everyone will be told.", err)
}

func (s *server) resumeDeadlines(r *site.Request) (site.Reply, error) {
	_, err := r.League.Resume(r.Context())
	return s.retimed(r, timetable.Form{}, "The deadlines are running.", err)
}

func (s *server) dropSchedule(r *site.Request) (site.Reply, error) {
	return s.retimed(r, timetable.Form{}, "The league has no deadlines now.", r.League.DropSchedule(r.Context()))
}
