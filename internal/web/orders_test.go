package web_test

import (
	"encoding/json"
	"net/url"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/league"
	"github.com/postmatch/postmatch/internal/web/webtest"
)

// tab is a page of orders that stays open.
type tab struct {
	*webtest.Client
	path, seen string
}

func openTab(c *webtest.Client, path string) *tab { return &tab{c, path, c.Get(path).Field("seen")} }

func (t *tab) press(action, text string) webtest.Response {
	got := t.Post(t.path, url.Values{"action": {action}, "seen": {t.seen}, "text": {text}})
	t.seen = got.Field("seen")
	return got
}

func TestAStaleTabIsHeldBackOnce(t *testing.T) {
	const mine = "Club: Ashby\r\nStake: 3"
	for change, meanwhile := range map[string]func(l webtest.League, path string){
		"Newer orders have come in": func(l webtest.League, path string) { openTab(l.Manager(ashby), path).press("send", "Club: Ashby") },
		"begun for another turn":    func(l webtest.League, _ string) { l.Play(1) },
	} {
		t.Run(change, func(t *testing.T) {
			_, l := toy(t)
			stale := openTab(l.Manager(ashby), l.Path+"/orders/text")
			meanwhile(l, stale.path)
			stale.press("check", mine).Is(200).Has("out of date", change)
			stale.press("send", mine).Is(409).Has("Not sent", change, "Stake: 3")
			stale.Get(l.Path + "/orders/history").Lacks("Stake: 3")
			stale.press("send", mine).Is(200).Has("Orders received")
			stale.Get(l.Path + "/orders/history").Has("Club: Ashby\nStake: 3")
		})
	}
}

func TestADoubleClickSendsOrdersAndPaysForQuestionsOnce(t *testing.T) {
	for name, text := range map[string]string{"with orders": "Club: Ashby\nStake: 1\nAsk: Cole", "alone": "Club: Ashby\nAsk: Cole"} {
		t.Run(name, func(t *testing.T) {
			s, l := toy(t)
			first := openTab(l.Manager(ashby), l.Path+"/orders/text")
			second := *first
			first.press("send", text).Has("received")
			second.press("send", text).Is(200).Has("received")
			if history := ok[[]league.Sent](t)(l.History(t.Context(), ashby)); len(history) != 1 {
				t.Errorf("the history is %v", history)
			}
			apiClient(s, first.Client).Get("/api/v1" + l.Path + "/club").Has(`"coins":9`)
		})
	}
}

func TestUploadedOrders(t *testing.T) {
	_, l := toy(t)
	c, path := l.Manager(ashby), l.Path+"/orders/text"
	fields := form("action=send&seen=1.0&text=Club: Ashby%0AStake: 1")
	c.Upload(path, fields, "file", "mine.txt", []byte("Club: Ashby\nStake: \xa32")).Has("Nothing was sent", "mine.txt", "line 2", "Stake: 1")
	c.Upload(path, fields, "file", "mine.txt", nil).Has("Nothing was sent", "empty", "Stake: 1")
	c.Upload(path, fields, "file", "mine.txt", []byte("\xef\xbb\xbfClub: Ashby\r\nStake: 2\r\n")).Has("Orders received", "Version 1 stakes 2")
}

func TestANewManagerSeesNoneOfTheOldOnesOrders(t *testing.T) {
	_, l := toy(t)
	old := openTab(l.Manager(ashby), l.Path+"/orders/text")
	old.press("send", "Club: Ashby\nStake: 4")
	l.Play(1)
	openTab(old.Client, old.path).press("send", "Club: Ashby\nStake: 5")
	ok[league.Member](t)(l.RemoveManager(t.Context(), ashby))
	next := l.Manager(ashby)
	next.Get(l.Path + "/orders/history").Lacks("Stake")
	next.Get(old.path).Has("Stake: 0")
}

func TestTheAPISendsOrdersOverAMark(t *testing.T) {
	s, l := toy(t)
	api, path := apiClient(s, l.Manager(ashby)), "/api/v1"+l.Path+"/orders"
	var desk struct{ Text, Mark string }
	check(t, json.Unmarshal([]byte(api.Get(path).Body), &desk))
	send := func(query, stake string) webtest.Response {
		return api.Do("POST", path+query, "application/x-www-form-urlencoded", strings.Replace(desk.Text, "Stake: 0", stake, 1))
	}
	send("?mark="+desk.Mark, "Stake: 99").Is(200).Has(`"stored":true`, `"line":5,"severity":"error","rule":"T.3"`)
	send("?mark="+desk.Mark, "Stake: 2").Is(409)
	send("", "Stake: 2").Is(200).Has(`"problems":[]`)
	send("", "Stake: \xa3").Is(400).Has("UTF-8")

	gm := apiClient(s, l.GM())
	gm.Do("POST", "/api/v1"+l.Path+"/gm/orders?arrival=late", "", "Club: Cole").Has(`"arrival":"late"`)
	gm.Do("POST", "/api/v1"+l.Path+"/gm/orders?arrival=soon", "", "Club: Cole").Is(422)
	gm.Get("/api/v1" + l.Path + "/gm/log").Has(`"door":"API","by":"Manager 1"`)
}
