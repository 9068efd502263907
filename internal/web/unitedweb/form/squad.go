package form

import (
	"slices"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/state"
)

// Way is a way to part with a player.
type Way string

// The ways (G.5, G.6.3).
const (
	Now       Way = "now"
	After     Way = "after"
	AtAuction Way = "auction"
)

// Sale is an order to part with a player.
type Sale struct {
	Way    Way
	Player string
}

// Value is the sale as the field "sale" has it.
func (s Sale) Value() string { return string(s.Way) + "|" + s.Player }

func (s Sale) order() orders.Order {
	if s.Way == AtAuction {
		return orders.Auction{Player: s.Player}
	}
	return orders.Sell{Player: s.Player, AfterMatches: s.Way == After}
}

// Sales lists the sales.
func (f Form) Sales() (sales []Sale) {
	for _, value := range f.One(Squad).filled("sale") {
		way, player, _ := strings.Cut(value, "|")
		sales = append(sales, Sale{Way(way), player})
	}
	return sales
}

// CoachingValue is an order as the fields "coach" and "coached" have it.
func CoachingValue(c orders.Coach) string { return english.UnlessZero(c.To) + "|" + c.Player }

// Coaching is in the order of ticking, which is the order of spending (F.2.3):
// first those that the field "coached" had, and then the rest.
func (f Form) Coaching() (all []orders.Coach) {
	row := f.One(Squad)
	ticked := row.filled("coach")
	var inOrder []string
	for _, value := range row.filled("coached") {
		if i := slices.Index(ticked, value); i >= 0 {
			inOrder, ticked = append(inOrder, value), slices.Delete(ticked, i, i+1)
		}
	}
	for _, value := range append(inOrder, ticked...) {
		to, player, _ := strings.Cut(value, "|")
		level, _ := strconv.Atoi(to)
		all = append(all, orders.Coach{Player: player, To: level})
	}
	return all
}

// readSquad takes an order if it is coaching or a sale.
func (f Form) readSquad(club *state.Club, order orders.Order) (taken bool) {
	row := f.One(Squad)
	sell := func(way Way, typed string) {
		row["sale"] = append(row["sale"], Sale{way, playerName(club, typed)}.Value())
	}
	switch order := order.(type) {
	case orders.Coach:
		order.Player = playerName(club, order.Player)
		row["coach"] = append(row["coach"], CoachingValue(order))
	case orders.Auction:
		sell(AtAuction, order.Player)
	case orders.Sell:
		if order.AfterMatches {
			sell(After, order.Player)
		} else {
			sell(Now, order.Player)
		}
	default:
		return false
	}
	return true
}

// playerName spells a player out, if what was typed means one.
func playerName(club *state.Club, typed string) string {
	if p, unclear := club.FindPlayer(typed); unclear == nil {
		return p.Name
	}
	return typed
}
