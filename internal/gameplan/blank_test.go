package gameplan_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game/gametest"
	"github.com/postmatch/postmatch/internal/gameplan"
	"github.com/postmatch/postmatch/internal/gameplan/form"
	"github.com/postmatch/postmatch/internal/gameplan/turnsheet"
)

func blankPage(n int) []document.Block {
	pages := [][]document.Block{nil}
	for _, block := range (gameplan.Game{}).BlankForms().Blocks {
		if _, turn := block.(document.PageBreak); turn {
			pages = append(pages, nil)
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], block)
	}
	return pages[n-1]
}

// sameAsTyped requires a filled form to give the orders and the gameplan that a coach meant.
func sameAsTyped(t *testing.T, filled, meant string) {
	t.Helper()
	read := func(text string) string {
		standing, _ := form.ReadPlan(exampleForm(t, "initial.plan"))
		sheet := turnsheet.Parse(text)
		altered, problems := sheet.Plan.Apply(standing)
		if problems = append(problems, sheet.Problems...); len(problems) > 0 {
			t.Fatalf("%s\nin\n%s", problems.In(""), text)
		}
		return sheet.String() + form.Print(altered)
	}
	if got, want := read(filled), read(meant); got != want {
		t.Errorf("typed\n%s\ngot\n%s\nwant\n%s", filled, got, want)
	}
}

func exampleForm(t *testing.T, name string) string {
	data, err := os.ReadFile("../../examples/gameplan/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

const blankRow = "8|||||||C|SI LO DR DI|3"

func TestTheBlankTurnsheetCanBeTypedIn(t *testing.T) {
	filled := gametest.FillIn(t, blankPage(1), slices.Concat(
		[]string{"Harbor City Gulls", "3", "SI DR MD KO", "DL SW BZ RD", "OPS DPR", "yes", "CO Marcus Webb OPL, LX", "7 20", "12 QB", "3-4", "passing"},
		[]string{"||||||56", "|A", "KS", blankRow, "19||||to LY"}, make([]string, 6), []string{"2 1", "18", "9"})...)
	sameAsTyped(t, filled, exampleForm(t, "turnsheet.txt")+"Play up: yes\nBid: 7 20\nDraft: 12 QB\nFront: 3-4\nWarm-up: passing\n"+
		"Fourth down: Late=A\nSpecial teams: KS\n19 | | | | to LY\nSort defence: 18\nDelete: 9\n")
}

func TestTheBlankInitialFormCanBeTypedIn(t *testing.T) {
	calls := strings.Split("A|RC QR|2,A|DO SO,A|DL DI,A|RT SI,A|SW SC,A|LI OP,A|SW SC,A|FO DR,A|RV OR,"+
		"GL RD|2,WC ZD,PD SB,MD RD,PD RD,MD FD,MD PD,MD ND ZS,IX OX GL", ",")
	filled := gametest.FillIn(t, blankPage(2), append([]string{"Gulls", "1", "1 2 5", "4-3", "35|40|3|12|2|8|55", "A|S|N|L|N", "KO PN PR KR"}, calls...)...)
	example := strings.ReplaceAll(exampleForm(t, "initial.form"), "Reaction: 2\n", "") // 2 is the default
	sameAsTyped(t, filled, "Team: Gulls\nWeek: 1\nPicks: 1 2 5\nFront: 4-3\n"+example)
}

func TestTheBlankExtendedFormCanBeTypedIn(t *testing.T) {
	filled := gametest.FillIn(t, blankPage(3), slices.Concat([]string{"Gulls"}, make([]string, 31), []string{blankRow, "2 1", "", ""})...)
	sameAsTyped(t, filled, "Team: Gulls\n"+blankRow+"\nSort offence: 2 1\n")
}
