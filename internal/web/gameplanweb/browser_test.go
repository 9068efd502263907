package gameplanweb

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/web/webtest"
)

// drag takes one element to the top of another, with the mouse.
func drag(b *webtest.Browser, from, to string) {
	place := func(selector string) [2]float64 {
		return webtest.Eval[[2]float64](b, fmt.Sprintf(`(r => [r.x + 5, r.y + 3])(document.querySelector(%q).getBoundingClientRect())`, selector))
	}
	webtest.Eval[bool](b, fmt.Sprintf(`!document.querySelector(%q).scrollIntoView({block: "center"})`, from))
	start, end := place(from), place(to)
	b.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, start[0], start[1], chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, end[0], end[1], chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, end[0], end[1], chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

func panel(b *webtest.Browser, name string) { b.Click(`.panels a[href="#` + name + `"]`) }

func TestBrowserCoachesAWholeTurn(t *testing.T) {
	t.Parallel()
	s, l := gridiron(t, 0, false)
	sendInitialPlan(t, l)
	l.Play(1)
	b := s.Browser()
	b.SignIn(l.ManagerLink(mine))
	b.Await("#tally", "0 of 8 alterations")

	// The hazard of 4.1 shows as the parameter is typed, and goes as it is mended.
	panel(b, "settings")
	b.Fill(`[name=LYD]`, "12")
	b.Await("#defence-maps > p", "No defence on 1st and 11")
	b.Look("settings")
	panel(b, "defence")
	b.Click("#defence-gaps button")
	b.Await("#defence-answer", "No situation fits")
	b.Look("defence-with-gap")
	b.Fill(`[name=s19-to1]`, "ly")
	b.Fill(`[name=s20-to1]`, "LY")
	b.Await("#defence-maps > p", "No gaps")
	b.Await("#tally", "2 of 8 alterations")

	// A new situation is hidden at the end, until it is moved up.
	panel(b, "offence")
	b.Click("#offence-add")
	b.Await("#s10-notes", "can never be reached")
	b.Do(chromedp.KeyEvent("GOAL"))
	b.Fill(`[name=s10-to2]`, "SY")
	drag(b, "#s10-grip", "#s2-row")
	b.Await("#written", "Sort offence: 1 10")
	b.Do(chromedp.Focus(chromedp.CSS("#s10-grip")), chromedp.KeyEvent(kb.ArrowUp))
	b.Await("#written", "Sort offence: 10")
	b.Click(`#offence-maps [data-down="3"] .tint-3 rect`)
	b.Await("#offence-answer", "Situation 4 (LONG) applies")

	b.Click(`[value="delete 9"]`)
	b.Await("#offence-maps > p", "No offence on 4th")
	b.Click("#undo")
	b.Await("#offence-maps > p", "No gaps")

	panel(b, "team")
	b.Fill(`[name=training]`, "SW")
	b.Await("#rehearsal", "SW to step")
	b.Look("team-orders")

	b.Do(chromedp.Reload())
	b.Await(`[data-told=draft]`, "unsent draft")
	b.Await("#tally", "3 of 8 alterations")
	if got := b.Value("#offence .situation .name"); got != "GOAL" {
		t.Errorf("after a reload the first situation is %q", got)
	}

	panel(b, "warm-up")
	b.Fill(`[name=games]`, "1000")
	b.Click("#warm-up-play")
	b.Await("#series", "GOAL")
	b.Look("warm-ups")
	b.Fill(`[name=games]`, "1")
	b.Click("#warm-up-play")
	b.Await(".scoreboard", "The teams are ready")

	b.Follow(`button[value=send]`)
	b.Await("#outcome", "Orders received")
	b.Await("#tally", "Sent")
	l.Play(1)
	stored := myView(t, l).Own.Plan.Read()
	if got := fmt.Sprint(stored.Situation(1).Name, " ", stored.Situation(1).ToLine, " ", stored.Situation(19).ToDown, " ", len(stored.Of(plan.Offence))); got != "GOAL 1 to SY SY to LY 10" {
		t.Errorf("the stored plan has %s", got)
	}
	watchLastGame(t, b, l)
}

func watchLastGame(t *testing.T, b *webtest.Browser, l webtest.League) {
	t.Helper()
	b.Go(l.Path + "/orders")
	b.Follow(`.lead-in a[href*="/games/"]`)
	shown := func() string { return webtest.Eval[string](b, `document.querySelector("main").innerText`) }
	if text := shown(); strings.Contains(text, "kickoff") || strings.Contains(text, "First downs") || b.Text(".scoreboard b") != "0" {
		t.Errorf("before the kickoff, the page shows\n%s", text)
	}
	b.Click(`[data-go=play]`)
	b.Await(".scoreboard", "kickoff")
	for range 4 {
		b.Click(`[data-go=drive]`)
	}
	if text := shown(); !strings.Contains(text, "from your situation") || strings.Contains(text, "4th quarter") {
		t.Errorf("after four drives, the page shows\n%s", text)
	}
	b.Look("game")
	b.Click(`[data-go=end]`)
	v := myView(t, l)
	for _, f := range v.Fixtures(v.Week - 1) {
		if got := b.Text(".scoreboard .end-0 b") + "-" + b.Text(".scoreboard .end-1 b"); f.Has(mine) && got != fmt.Sprint(f.HomeScore, "-", f.AwayScore) {
			t.Errorf("the game ends at %s, but the result is %+v", got, f)
		}
	}
}

func TestBrowserFindsEachPageFitForAPhone(t *testing.T) {
	t.Parallel()
	s, l := gridiron(t, 18, false)
	b := s.Browser()
	b.SignIn(l.ManagerLink(mine))
	b.Look("offence")
	panel(b, "team")
	b.Fill("[name=draft]", "")
	b.Click("[data-wish]")
	b.Click("[data-wish]")
	b.Await("#rehearsal", "Your draft list is")
	if list := b.Value("[name=draft]"); strings.Contains(list, " ") {
		t.Errorf("adding one player twice makes the list %q", list)
	}
	b.Await("#team legend", "of 24")
	b.Look("draft-list")
	for _, page := range []string{"", "/standings", "/games", "/playoffs", "/leaders", "/teams", "/teams/" + mySlug(t, l), "/market"} {
		b.Go(l.Path + page)
		b.Look("league" + strings.ReplaceAll(page, "/", "-"))
	}
}
