package orders

import (
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/united/rules"
)

// Whole returns the side for a match with its "as" filled in: the other
// match's men and tactics, but not its bonus points. It is nil if the orders
// give no such side.
func (o *Orders) Whole(slot rules.Slot) (*Side, error) {
	var chain []*Side
	for side := o.Side(slot); side != nil; side = o.Side(*side.As) {
		if slices.Contains(chain, side) {
			return nil, fmt.Errorf("%s is a copy of itself", side.Slot)
		}
		if chain = append(chain, side); side.As == nil {
			return flatten(chain), nil
		}
	}
	if len(chain) > 0 {
		return nil, fmt.Errorf("there is no side for %s to copy", chain[len(chain)-1].As)
	}
	return nil, nil
}

func flatten(chain []*Side) *Side {
	whole := *chain[0]
	whole.Picks = slices.Clone(whole.Picks)
	tactics, sweeper := whole.Lines.Tactics != 0, whole.Lines.Areas[rules.SW] != 0
	for _, base := range chain[1:] {
		own := slices.Clone(whole.Picks)
		for _, pick := range base.Picks {
			taken := slices.ContainsFunc(own, func(p Pick) bool { return p.Area == pick.Area })
			if !taken && (pick.Area != rules.SW || !sweeper) {
				whole.Picks = append(whole.Picks, Pick{At: whole.At, Area: pick.Area, Name: pick.Name})
			}
		}
		whole.Trap = whole.Trap || base.Trap && !tactics && !sweeper
		whole.Blanket = whole.Blanket || base.Blanket && !tactics
		tactics, sweeper = tactics || base.Lines.Tactics != 0, sweeper || base.Lines.Areas[rules.SW] != 0
	}
	return &whole
}
