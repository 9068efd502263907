package lineup

import (
	"slices"
	"testing"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
)

func broken(problems game.Problems) (cited []string) {
	for _, p := range problems {
		if p.Severity == game.Error {
			cited = append(cited, p.Rule)
		}
	}
	return slices.Compact(cited)
}

func TestASheetIsJudgedButNotRepaired(t *testing.T) {
	const back = "GK: 8\nDF: 5, 5, 5, 5\nMF: 6, 6, 6\n"
	r, bonuses := rules.Default(), rules.Session{Home: 6, Hardness: []int{2, 6, 8, 12, 15}}
	for sheet, want := range map[string]struct {
		totals string
		broken []string
	}{
		back + "FW: 6, 6, 6": {"8-0-20-18-18", nil},
		back + "FW: 6, 6, 6\nHome: FW 6\nHardness II: GK 6\nGPP: MF 30": {"10-0-20-48-24+pen", nil},
		back + "FW: 6, 6":                          {"8-0-20-18-12", []string{"C.1"}},
		back + "FW: 2, 2, 2":                       {"8-0-20-18-6", []string{"C.3.1"}},
		back + "FW: 2, 2, 1\nTactics: blanket":     {"8-0-20-18-5+blanket", []string{"C.4"}},
		back + "FW: 6, 6, 6\nHardness I: MF 3":     {"8-0-20-21-18", []string{"H.3.1"}},
		back + "FW: 6, 6\nSW: 3\nTactics: offside": {"8-3-20-18-12+trap", []string{"E.2.1"}},
	} {
		given := GivenSheet(r, bonuses, sheet)
		if got := given.Side.Totals.String(); got != want.totals || !slices.Equal(broken(given.Illegal), want.broken) || len(given.Unread) > 0 {
			t.Errorf("%q: got %s, %v, %v; want %v", sheet, got, given.Illegal, given.Unread, want)
		}
		if again := GivenSheet(r, bonuses, Sheet(given.Side)); again.Side.Totals != given.Side.Totals {
			t.Errorf("%q is written as %q, which reads as %s", sheet, Sheet(given.Side), again.Side.Totals)
		}
	}
	if given := GivenSheet(r, bonuses, back+"FW: Fox, Ford 6, Finch 6"); given.Unread.Errors() != 1 {
		t.Errorf("a man with no level gives %v", given.Unread)
	}
}

func TestTotalsAreJudged(t *testing.T) {
	for text, want := range map[string][]string{"8-0-20-18-18": nil, "8-2-20-18-18+trap": {"E.2.1"}, "2-0-20-18-10": {"C.3.1", "C.4"}} {
		totals, _ := match.ParseTotals(text)
		if got := broken(GivenTotals(rules.Default(), totals).Illegal); !slices.Equal(got, want) {
			t.Errorf("%s breaks %v, want %v", text, got, want)
		}
	}
}
