package cli

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"regexp"
	"testing"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/web/site"
)

func TestInTheDemoANewcomerSendsOrdersAndPlaysATurnOfEachGame(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("TMPDIR", dir)
	ctx, interrupt := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	ended := make(chan int)
	go func() {
		code := run(ctx, &console.Console{Out: out, Err: t.Output()}, plugins, []string{"demo", "--json"})
		_ = out.Close()
		ended <- code
	}()
	defer func() {
		interrupt()
		if code := <-ended; code != 0 {
			t.Errorf("exit code %d", code)
		}
		if left, err := os.ReadDir(dir); err != nil || len(left) > 0 {
			t.Errorf("left %v, %v", left, err)
		}
	}()
	var ways tour
	if err := json.NewDecoder(printed).Decode(&ways); err != nil || len(ways.Managers) != len(sitePlugins) {
		t.Fatalf("got %+v, %v", ways, err)
	}

	jar, _ := cookiejar.New(nil)
	browser := &http.Client{Jar: jar}
	// visit gets a page or, given a form, posts it, and returns what a pattern finds there.
	visit := func(address string, form url.Values, pattern string) string {
		t.Helper()
		fetch := browser.Get
		if form != nil {
			fetch = func(address string) (*http.Response, error) { return browser.PostForm(address, form) }
		}
		response, err := fetch(address)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		page, err := io.ReadAll(response.Body)
		found := regexp.MustCompile(pattern).FindSubmatch(page)
		if err != nil || found == nil {
			t.Fatalf("%s lacks %s (%v):\n%s", address, pattern, err, page)
		}
		return string(found[len(found)-1])
	}
	visit(ways.GM, url.Values{}, "You are signed in")
	for _, m := range ways.Managers {
		league := ways.URL + site.LeaguePath(m.League)
		seen := visit(m.Link, url.Values{}, `name="seen" value="(.*?)"`)
		sheet := visit(league+"/orders/sheet", nil, `(?s).*`)
		visit(league+"/orders/text", url.Values{"text": {sheet}, "seen": {seen}, "action": {"send"}}, "Orders received")
		turn := visit(league+"/gm", nil, `name="turn" value="(.*?)"`)
		visit(league+"/gm/run", url.Values{"turn": {turn}}, "has been played")
		visit(league+"/club/reports/"+turn, nil, regexp.QuoteMeta(m.Club))
	}
}
