package united_test

import (
	"testing"

	"github.com/postmatch/postmatch/internal/game/gametest"
	"github.com/postmatch/postmatch/internal/united"
	"github.com/postmatch/postmatch/internal/united/orders"
)

func TestWhatIsWrittenOnTheBlankFormIsOrders(t *testing.T) {
	known := orders.Known{
		Squad: []string{"Reilly", "Petrov", "Okafor", "Peña", "Shah", "Marsh", "Weber", "Foster"},
		Clubs: []string{"Ashby", "Brindle"},
	}
	typed := gametest.FillIn(t, united.Game{}.BlankForms().Blocks,
		"Ashby", "3",
		"Reilly", "Petrov", "Okafor, Peña", "Shah, Marsh oop", "Weber", "blanket defence", "DF 2, MF 4", "II: MF 2, FW 4", "FW 1",
		"Reilly", "offside trap", "Okafor", "Shah", "Weber", "", "", "", "",
		"Okafor, Shah, Weber", "Jo Hands as GK", "Kit Marlow", "Brindle",
		"Cup|Match 1", "", "", "", "", "Foster", "", "", "", "",
		"1|320k|Joe Bloggs", "2|250k|Al Fresco|lot 1 lost", "3|90k", "4|80k||lot 3 won",
		"75k|MF 10|Pat Doyle|lot 1 lost", "Brindle|Marsh, 50k|200k", "Foster after matches", "Petrov",
		"We are ready.", "Assistant for session 4", "Buy 24 GPP", "",
	)
	const meant = `Club: Ashby
Session: 3
Coach Okafor, Shah, Weber
Apprentice Jo Hands as GK
Schoolboy Kit Marlow
Scout Brindle
Bid 1: 320k as Joe Bloggs
Bid 2: 250k as Al Fresco if lot 1 lost
Bid 3: 90k
Bid 4: 80k if lot 3 won
Agent 75k: MF 10 as Pat Doyle if lot 1 lost
Deal with Brindle: give Marsh, 50k; get 200k
Sell Foster after matches
Auction Petrov
Press: We are ready.
Assistant for session 4
Buy 24 GPP
Match 1
GK: Reilly
SW: Petrov
DF: Okafor, Peña
MF: Shah, Marsh oop
FW: Weber
Tactics: blanket defence
Home: DF 2, MF 4
Hardness II: MF 2, FW 4
GPP: FW 1
Match 2
GK: Reilly
SW: offside trap
DF: Okafor
MF: Shah
FW: Weber
Cup: as Match 1
FW: Foster
`
	got, want := orders.Parse(typed, known), orders.Parse(meant, known)
	if len(got.Problems)+len(want.Problems) > 0 || got.String() != want.String() {
		t.Errorf("typed\n%s\nread\n%s\n%s%s", typed, got.String(), got.Problems.In("typed"), want.Problems.In("meant"))
	}
}
