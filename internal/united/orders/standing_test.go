package orders

import (
	"fmt"
	"slices"
	"testing"

	"github.com/postmatch/postmatch/internal/game"
)

func TestStand(t *testing.T) {
	first := game.Version{Text: "Coach Shah\nSell Foster\nBid 1: 100k\nMatch 1\nGK: Reilly\nCup: as Match 1", Arrival: game.Early}
	for name, c := range map[string]struct {
		text             string
		arrival          game.Arrival
		want             string
		dropped, tooLate string
	}{
		"later orders replace all": {
			"coach SHAH\nMatch 1\nGK: Foster", game.Early,
			"Coach SHAH\nMatch 1\nGK: Foster", "[Sell Foster Bid 1: £100k the side for Cup]", "[]",
		},
		"Amend replaces only what it names": {
			"Amend\nCoach Weber\nMatch 1\nGK: Foster", game.Early,
			"Amend\nSell Foster\nBid 1: £100k\nCoach Weber\nMatch 1\nGK: Foster\nCup: as Match 1", "[Coach Shah]", "[]",
		},
		"bids stay as at deadline A": {
			"Bid 1: 200k\nAgent 5k: MF 5 as Al Bo", game.OnTime,
			"Bid 1: £100k", "[Coach Shah Sell Foster the side for Match 1 the side for Cup]", "[Bid 1: £200k Agent £5k: MF 5 as Al Bo]",
		},
		"a bid repeated after deadline A is not late": {
			"Amend\nBid 1: £100,000", game.OnTime,
			"Amend\nCoach Shah\nSell Foster\nBid 1: £100k\nMatch 1\nGK: Reilly\nCup: as Match 1", "[]", "[]",
		},
	} {
		s := Stand([]game.Version{first, {Text: c.text, Arrival: c.arrival}}, ashby)
		got := []string{compact(s.String()), fmt.Sprint(s.Dropped), fmt.Sprint(s.TooLate), string(s.Arrival)}
		if want := []string{c.want, c.dropped, c.tooLate, "early"}; !slices.Equal(got, want) {
			t.Errorf("%s:\ngot  %q\nwant %q", name, got, want)
		}
	}
}

func TestOnlyTheLastVersionHasLines(t *testing.T) {
	s := Stand([]game.Version{{Text: "Sell Foster\nCocah Shah", Arrival: game.OnTime}, {Text: "Amend\nCoach Shah", Arrival: game.OnTime}}, ashby)
	if len(s.List) != 2 || s.List[0].Line() != 0 || s.List[1].Line() != 2 || len(s.Last.Problems) > 0 {
		t.Errorf("got %#v with %v", s.List, s.Last.Problems)
	}
}

func TestOrdersOverAnAssistants(t *testing.T) {
	s := Stand([]game.Version{{Text: "Coach Shah", Arrival: game.OnTime}}, ashby)
	s.Over(Parse("Coach Weber\nSell Foster\nCup\nGK: Reilly", ashby).Orders)
	if got, want := compact(s.String()), "Amend\nSell Foster\nCoach Shah\nCup\nGK: Reilly"; got != want || s.Arrival != game.OnTime {
		t.Errorf("got %q, %s; want %q, as it arrived", got, s.Arrival, want)
	}
}

func TestMention(t *testing.T) {
	versions := []game.Version{{Text: "Coach Shah"}, {Text: "DEAL with Elmstead"}}
	if !Mention(versions, "deal") || Mention(versions, "assistant") {
		t.Error("want a deal, and no assistant")
	}
}
