package league

import (
	"testing"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/game/gametest"
)

type oneDeadline struct{ gametest.Game }

func (oneDeadline) Deadlines() []game.Arrival { return []game.Arrival{game.OnTime} }

func TestOrdersAreNotEarlyInAGameWithOneDeadline(t *testing.T) {
	f := seeded(t).reopen(oneDeadline{})
	equal(t, f.submit("Club: Ashby\nStake: 1").Arrival, game.OnTime)
	f.run(1)
	f.undo()
	equal(t, f.submit("Club: Brindle\nStake: 1").Arrival, game.OnTime)
}
