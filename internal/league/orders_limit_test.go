package league

import (
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/limit"
)

func TestAManagerIsRationedAndTheGMIsNot(t *testing.T) {
	const orders = "Club: Ashby\nStake: 1\n"
	longest := orders + strings.Repeat("\n", limit.Orders.Most-len(orders))
	for _, c := range []struct {
		text  string
		taken int
		limit limit.Limit
	}{
		{orders, limit.Versions.Most, limit.Versions},
		{longest, limit.VersionsText.Most / limit.Orders.Most, limit.VersionsText},
		{longest + "\n", 0, limit.Orders},
	} {
		f, his := seeded(t), Orders{Text: c.text, By: Actor{Club: ashby}}
		for range c.taken {
			equal(t, f.send(his).Stored, true)
		}
		last := f.send(his)
		equal(t, last.Stored, false)
		equal(t, last.Problems[0].Message, limit.Error{Limit: c.limit}.Error())
		equal(t, f.submit(orders).Stored, true)
	}
}
