package league

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/game/gametest"
)

func TestOrdersWithErrorsAreStoredUnlessMisaddressed(t *testing.T) {
	f := seeded(t)
	for _, o := range []Orders{
		{Text: "Club: Nowhere", By: Actor{GM: true}},
		{Text: "Club: Ashby\nTurn: 2", By: Actor{GM: true}},
		{Text: "Club: Ashby\nAsk: Cole", By: Actor{Club: brindle}},
		{Text: "Club: Ashby"},
	} {
		if ack := f.send(o); ack.Stored || ack.Problems.Errors() != 1 || ack.Understood != nil {
			t.Errorf("%+v gave %+v", o, ack)
		}
	}
	equal(t, f.sql(`SELECT count(*) FROM submissions`), "0")

	ack := f.send(Orders{Text: "Club: Ashby\nStake: 99", By: Actor{Club: ashby}})
	equal(t, ack.Stored, true)
	equal(t, ack.Arrival, game.Early)
	equal(t, ack.Problems[0].Line, 2)
	equal(t, f.status(gm).Clubs[0].Problems, ack.Problems)

	must(t, f.adjust("coins", "Ashby", "100"))
	equal(t, f.status(gm).Clubs[0].Problems, game.Problems{})
}

func TestLateOrdersCountOnlyIfAccepted(t *testing.T) {
	f := seeded(t)
	refused(t, f.adjust(AcceptLate, "Ashby"), "no late orders")
	f.submit("Club: Ashby\nStake: 2")
	equal(t, f.submitAs(game.Late, "Club: Ashby\nStake: 3").Waits(), true)
	f.submitAs(game.Late, "Club: Brindle\nStake: 4")
	equal(t, f.status(gm).Clubs[1], ClubStatus{Club: "Brindle Town", LateWaiting: true, PlayedBy: Computer, Problems: game.Problems{}})

	must(t, f.adjust(AcceptLate, "brindle"))
	f.submitAs(game.Late, "Club: Brindle\nStake: 5")
	equal(t, f.run(1).LateUnused, []string{"Ashby Rovers", "Brindle Town"})
	results := f.report(1).Results
	equal(t, []int{results[0].Stake, results[1].Stake}, []int{2, 4})
	equal(t, f.status(gm).Clubs[0].LateWaiting, false)

	rulings, err := f.Rulings(t.Context())
	must(t, err)
	equal(t, len(rulings), 1)
	equal(t, rulings[0].Ruling, game.Ruling{Verb: AcceptLate, Args: []string{"Brindle Town"}, Reason: "a test"})
}

func TestQuestionsAreAnsweredOnSubmitAlone(t *testing.T) {
	f := seeded(t)
	f.submit("Club: Ashby\nStake: 2")
	const questions = "Club: Ashby\nAsk: Cole\nAsk: Nowhere"
	checked, err := f.Check(t.Context(), Orders{Text: questions, By: Actor{Club: ashby}})
	must(t, err)
	equal(t, []int{len(checked.Answers), f.coins(ashby)}, []int{0, 10})

	ack := f.submit(questions)
	equal(t, decode[gametest.Standing](t, ack.Answers[0]), gametest.Standing{Club: "Cole United", Coins: 10})
	equal(t, ack.Problems.In(""), `error: "Nowhere" was not answered: no such club`)
	equal(t, f.coins(ashby), 9)
	equal(t, f.sql(`SELECT count(*) FROM submissions`), "2")
	equal(t, f.submit("Club: Ashby\nStake: 3").Understood, []document.Block{document.Paragraph("Version 2 stakes 3.")})
}

func TestCrosscheckReachesOnlyItsClub(t *testing.T) {
	f := seeded(t)
	ack := f.submit("Club: Ashby\nAlly: Brindle")
	equal(t, ack.Problems.In(""), "warning: the alliance is not returned [T.4]")
	equal(t, f.status(gm).Clubs[0].Problems, ack.Problems)
	equal(t, f.status(game.Reader{Club: brindle}).Clubs, []ClubStatus{{Club: "Brindle Town", PlayedBy: Computer, Problems: game.Problems{}}})
	equal(t, f.status(game.Reader{}).Clubs, []ClubStatus{})
	equal(t, f.submit("Club: Brindle\nAlly: Ashby").Problems, game.Problems{})
}

func TestOrdersSentDuringARunLandInTheTurnAcknowledged(t *testing.T) {
	f := seeded(t)
	senders := []fixture{f, f.reopen(gametest.Game{}), f}
	const turns = 6
	landed := make([][]int, len(senders))
	var wg sync.WaitGroup
	for i, club := range []string{"Ashby", "Brindle", "Cole"} {
		wg.Go(func() {
			for range 8 {
				ack, err := senders[i].Submit(t.Context(), Orders{Text: fmt.Sprintf("Club: %s\nStake: 0", club), By: Actor{GM: true}})
				if err != nil || !ack.Stored {
					t.Errorf("got %+v, %v", ack, err)
				}
				landed[i] = append(landed[i], ack.For.Turn)
			}
		})
	}
	f.run(turns)
	wg.Wait()

	for turn := 1; turn <= turns; turn++ {
		for i, result := range f.report(turn).Results {
			// The computer stakes 1 for a club without orders.
			equal(t, result.Stake == 0, slices.Contains(landed[i], turn))
		}
	}
	equal(t, f.sql(`SELECT count(*) FROM submissions`), "24")
	equal(t, f.verify().Faults, []string{})
}

type oneDeadline struct{ gametest.Game }

func (oneDeadline) Deadlines() []game.Arrival { return []game.Arrival{game.OnTime} }

func TestOrdersAreNotEarlyInAGameWithOneDeadline(t *testing.T) {
	f := seeded(t).reopen(oneDeadline{})
	equal(t, f.submit("Club: Ashby\nStake: 1").Arrival, game.OnTime)
	f.run(1)
	f.undo()
	equal(t, f.submit("Club: Brindle\nStake: 1").Arrival, game.OnTime)
}
