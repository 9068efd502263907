package match_test

import (
	"math"
	"os"
	"testing"

	"github.com/postmatch/postmatch/internal/united/lineup"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
)

func example(tb testing.TB, name string) string {
	tb.Helper()
	text, err := os.ReadFile("../../../examples/united/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

func load(tb testing.TB, file string) *rules.Rules {
	tb.Helper()
	r, err := rules.Load(file)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func totals(tb testing.TB, text string) match.Totals {
	tb.Helper()
	t, ok := match.ParseTotals(text)
	if !ok {
		tb.Fatalf("cannot read %q", text)
	}
	return t
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if math.Abs(got-want) > within {
		t.Errorf("%s is %.6f, want %.6f within %g", what, got, want, within)
	}
}

func TestTheRulebooksExampleGivesEightShotsToThree(t *testing.T) {
	r := rules.Default()
	var sides []match.Totals
	for _, name := range []string{"x.sheet", "y.sheet"} {
		given := lineup.GivenSheet(r, r.Bonuses(1, 10), example(t, name))
		if len(given.Unread)+len(given.Illegal) > 0 {
			t.Fatalf("%s: %v %v", name, given.Unread, given.Illegal)
		}
		sides = append(sides, given.Side.Totals)
	}
	if x, want := match.ShotsFor(sides[0], sides[1]), (match.Shots{DF: 3, FW: 5}); x != want {
		t.Errorf("X has %+v, want %+v", x, want)
	}
	if y, want := match.ShotsFor(sides[1], sides[0]), (match.Shots{MF: 3}); y != want {
		t.Errorf("Y has %+v, want %+v", y, want)
	}
}

func TestShots(t *testing.T) {
	for _, c := range []struct {
		why, attack, defence string
		want                 match.Shots
	}{
		{"equal areas win none", "5-0-20-20-20", "5-0-20-20-20", match.Shots{}},
		{"a lead of one rounds up", "5-0-21-21-21", "5-0-20-20-20", match.Shots{DF: 1, MF: 1, FW: 1}},
		{"a sweeper meets the forwards", "5-0-20-20-30", "5-6-20-20-20", match.Shots{FW: 4}},
		{"a sweeper wins none", "5-9-20-20-20", "5-0-20-20-20", match.Shots{}},
		{"a trap halves and doubles", "5-0-25-23-25", "5-0-20-20-20+trap", match.Shots{DF: 2, MF: 4, FW: 3}},
		{"a trap behind a sweeper is none", "5-0-20-23-26", "5-1-20-20-20+trap", match.Shots{MF: 2, FW: 5}},
	} {
		if got := match.ShotsFor(totals(t, c.attack), totals(t, c.defence)); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.why, got, c.want)
		}
	}
}

func TestLegalTotals(t *testing.T) {
	r := rules.Default()
	for text, want := range map[string]bool{
		"5-0-18-10-22": true, "5-0-18-10-21": false, // C.4
		"5-0-30-10-10": true, "5-0-31-11-11": false, // C.3.1
		"11-3-10-10-10": true, "11-4-10-10-10": false, // C.3.2
		"8-0-28-28-7+blanket": true, "8-0-29-28-7+blanket": false, "8-0-28-28-7": false, "8-0-28-9-9+blanket": false, // E.3.1
	} {
		if side := totals(t, text); side.Legal(r) != want || side.String() != text {
			t.Errorf("%s reads as %s, and Legal is %t", text, side, !want)
		}
	}
	for _, text := range []string{"", "5-0-18-10", "5-0-18-10-22+luck", "100-0-1-1-1", "5-0-18-10--2"} {
		if side, ok := match.ParseTotals(text); ok {
			t.Errorf("%q reads as %s", text, side)
		}
	}
}
