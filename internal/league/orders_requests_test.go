package league

import (
	"context"
	"testing"
	"time"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/game/gametest"
)

// keenGame is the toy game in which every set of orders makes a request.
type (
	keenGame struct {
		gametest.Game
		request game.Request
	}
	keenWorld struct {
		game.World
		request game.Request
	}
)

func (g keenGame) Open(state []byte) (game.World, error) {
	world, err := g.Game.Open(state)
	return keenWorld{world, g.request}, err
}

func (w keenWorld) Check(e game.Entry) game.Verdict {
	verdict := w.World.Check(e)
	verdict.Requests = []game.Request{w.request}
	return verdict
}

func TestAMailedRequestIsWorkedOutOnceAndHoldsUpNoWriter(t *testing.T) {
	c, calls := withClock(t), 0
	c.game = keenGame{request: func(dice.Secret) game.Page {
		calls++
		// Inside the message's transaction, this write would wait for ever.
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		must(t, c.SetEditorial(ctx, 1, "Meanwhile."))
		return game.Receipt([]string{"A warm-up was won."}, "practice")
	}}
	equal(t, c.receive(c.signed("Stake: 1")), MailTaken)
	c.answer("Orders received", "A warm-up was won.")

	equal(t, c.receive(mailOf("x@example.org", "Club: Ashby\nStake: 2")), MailHeld)
	c.post()
	_, err := c.PlaceMail(t.Context(), c.held()[0].ID, ashby)
	must(t, err)
	c.answer("Orders received", "A warm-up was won.")
	equal(t, calls, 2)
	equal(t, c.sql(`SELECT count(*) FROM submissions`), "2")
}
