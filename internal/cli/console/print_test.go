package console

import (
	"errors"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/game"
)

func TestPrintProblems(t *testing.T) {
	var warned, failed game.Problems
	warned.Warn(2, "", "odd \x1b[2J", "")
	failed.Fail(9, "A.1", "bad", "")
	failed.Warn(1, "", "odd", "")
	for _, tc := range []struct {
		json     bool
		problems game.Problems
		want     string
		wantErr  error
	}{
		{false, nil, "stdin: no problems\n", nil},
		{true, nil, "{\n  \"problems\": []\n}\n", nil},
		{false, warned, "stdin:2: warning: odd [2J\n", nil},
		{false, failed, "stdin:1: warning: odd\nstdin:9: error: bad [A.1]\n", ErrReported},
	} {
		var out strings.Builder
		c := Console{Out: &out, JSON: tc.json}
		if err := c.PrintProblems(Stream, tc.problems); out.String() != tc.want || !errors.Is(err, tc.wantErr) {
			t.Errorf("got %q, %v; want %q, %v", out.String(), err, tc.want, tc.wantErr)
		}
	}
}

func TestReadTextNamesTheFileAndLine(t *testing.T) {
	c := Console{In: strings.NewReader("fine\n\xa3450")}
	if _, err := c.ReadText(Stream); err == nil || !strings.HasPrefix(err.Error(), "stdin: line 2 ") {
		t.Errorf("got %v", err)
	}
}

func TestCommandQuotesALeaguesName(t *testing.T) {
	for name, want := range map[string]string{
		"Sunday":      `postmatch run Sunday`,
		"Al's League": `postmatch run "Al's League"`,
		"Al's $1 Cup": `postmatch run 'Al'\''s $1 Cup'`,
	} {
		if got := Command("run", name); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
