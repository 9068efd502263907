package web_test

import (
	"cmp"
	"html"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/league"
	"github.com/postmatch/postmatch/internal/web"
	"github.com/postmatch/postmatch/internal/web/site"
)

func TestEveryRouteHasARow(t *testing.T) {
	for name, routes := range web.Routes(plugins) {
		var served, listed []string
		for _, route := range routes {
			served = append(served, route.Method+" "+route.Path)
		}
		for _, row := range rowsOf(name) {
			listed = append(listed, row.route)
			if !slices.Contains(served, row.route) {
				t.Errorf("%s: there is a row but no route for %s", name, row.route)
			}
		}
		for _, route := range served {
			if !slices.Contains(listed, route) {
				t.Errorf("%s: %s has no row in access_rows_test.go", name, route)
			}
		}
	}
}

func TestEveryRouteAgainstEveryRole(t *testing.T) {
	for _, p := range plugins {
		t.Run(p.Game.Name(), func(t *testing.T) {
			t.Parallel()
			s := newStage(t, p)
			for _, row := range slices.Concat(rowsOf(p.Game.Name()), rowsOf("")) {
				for _, who := range s.readers {
					s.try(t, row, who)
				}
			}
		})
	}
}

var inlineCode = regexp.MustCompile(`(?i)<script>|<style|\sstyle=|\son[a-z]+=|(src|<link[^>]* href)="(https?:)?//`)

func (s stage) try(t *testing.T, row row, who reader) {
	method, path, _ := strings.Cut(s.fill.Replace(row.route), " ")
	client, mediaType := who.page, "application/x-www-form-urlencoded"
	if strings.HasPrefix(path, "/api/") {
		client, mediaType = who.api, "text/plain"
	}
	before := ok[league.Revision](t)(s.Revision(t.Context()))
	got := client.Do(method, path, mediaType, s.fill.Replace(row.body))
	fail := func(format string, args ...any) {
		t.Errorf("%s as %s: "+format, append([]any{row.route, who.name}, args...)...)
	}

	seen := strings.ToLower(html.UnescapeString(got.Body) + got.Text())
	shows := func(text string) bool { return strings.Contains(seen, strings.ToLower(text)) }

	admitted := slices.Contains(who.roles, row.role)
	want, must := cmp.Or(row.status, http.StatusOK), []string{row.shows}
	switch {
	case !admitted && who.name == "visitor":
		want, must = http.StatusUnauthorized, []string{"must be signed in"}
	case !admitted:
		want, must = http.StatusForbidden, []string{"This is only for"}
	case who.name == "rival" && row.rival != "":
		want, must = cmp.Or(row.rivalStatus, want), []string{row.rival}
	case who.name == "owner" && row.role == site.Manager, who.name == "GM" && row.role == site.GM:
		must = append(must, row.secret)
	}
	if got.Status != want {
		fail("status %d, want %d: %.900s", got.Status, want, got.Text())
	}
	for _, text := range must {
		if text = s.fill.Replace(text); !shows(text) {
			fail("lacks %q: %.900s", text, got.Text())
		}
	}
	for _, secret := range who.forbidden {
		if shows(secret) {
			fail("shows the secret %q", secret)
		}
	}
	if after := ok[league.Revision](t)(s.Revision(t.Context())); after != before && (!admitted || method == http.MethodGet) {
		fail("wrote to the league")
	}
	if got.Header.Get("Cache-Control") != "no-store" || !strings.Contains(got.Header.Get("Content-Security-Policy"), "default-src 'none'") {
		fail("has the headers %v", got.Header)
	}
	if client == who.api {
		for _, fault := range s.api.faults(row.route, got) {
			fail("departs from openapi.json: %s", fault)
		}
	}
	if strings.HasPrefix(got.Header.Get("Content-Type"), "text/html") && inlineCode.MatchString(got.Body) {
		fail("has inline code, or loads from elsewhere: %s", inlineCode.FindString(got.Body))
	}
}
