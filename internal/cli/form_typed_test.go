package cli

import (
	"slices"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/gameplan"
	"github.com/postmatch/postmatch/internal/orderfile"
	"github.com/postmatch/postmatch/internal/united"
)

// typedInto writes each answer on the next line that begins with its first word.
// Bars part the boxes.
func typedInto(t *testing.T, form document.Document, answers ...string) string {
	t.Helper()
	for _, block := range form.Blocks {
		table, _ := block.(document.Table)
		for i, row := range table.Rows {
			cells := slices.Concat(row.Cells, make([]string, len(table.Columns)-len(row.Cells)))
			if len(answers) == 0 || !strings.HasPrefix(answers[0], cells[0]+"|") {
				continue
			}
			boxes := strings.Split(answers[0], "|")[1:]
			for c, column := range table.Columns {
				if column.Blank > 0 && len(boxes) > 0 {
					cells[c], boxes = boxes[0], boxes[1:]
				}
			}
			table.Rows[i].Cells, answers = cells, answers[1:]
		}
	}
	file, err := document.Word(form)
	if err != nil || len(answers) > 0 {
		t.Fatalf("%v, with no room for %q", err, answers)
	}
	text, err := orderfile.Text("form.docx", file)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestUnitedsFormTypedIntoIsOrders(t *testing.T) {
	got := typedInto(t, united.Game{}.BlankForms(), "Club:|Ashby", "Session:|3", "GK:|Reilly", "Hardness|II: MF 2",
		"Coach|Okafor, Shah", "|Cup|Match 1", "FW:|Foster", "Bid|1|320k|Joe Bloggs", "Bid|2|80k||lot 1 lost",
		"Deal with|Brindle|Marsh|200k", "Press:|We are ready.", "|Buy 24 GPP")
	const want = `Club: Ashby
Session: 3
Match 1
GK: Reilly
Hardness II: MF 2
Coach Okafor, Shah
Cup as Match 1
FW: Foster
Bid 1 : 320k as Joe Bloggs
Bid 2 : 80k if lot 1 lost
Deal with Brindle : give Marsh ; get 200k
Press: We are ready.
Buy 24 GPP
`
	if got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAMatchLeftEmptyOnTheFormIsNoSide(t *testing.T) {
	if got := typedInto(t, united.Game{}.BlankForms(), "Club:|Ashby", "GPP:|", "GK:|Reilly"); got != "Club: Ashby\nMatch 2\nGK: Reilly\n" {
		t.Errorf("got %q", got)
	}
}

func TestGameplansUnusedPageWipesOutNoPlan(t *testing.T) {
	got := typedInto(t, gameplan.Game{}.BlankForms(), "Team:|Dallas", "Parameters:||35", "|19||||to LY", "Team:|Dallas")
	if want := "Team: Dallas\nAlterations\nParameters: LFG= 35\n19 |  |  |  | to LY |  |  |  |  | \n"; got != want {
		t.Errorf("got %q", got)
	}
}
