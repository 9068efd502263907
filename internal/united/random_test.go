package united_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// muddler writes orders with no regard for the rules.
type muddler struct {
	*dice.Stream
	league *state.League
}

// entries has some clubs miss the turn, some left to the computer, and the rest
// send one or two versions. Some of their deals match.
func (m muddler) entries() []game.Entry {
	clubs := m.league.Clubs
	lists := make([]orders.Orders, len(clubs))
	for range m.Below(len(clubs)) {
		a, b := m.Below(len(clubs)), m.Below(len(clubs))
		deal := orders.Deal{With: clubs[b].Name, Give: m.bundle(clubs[a]), Get: m.bundle(clubs[b])}
		lists[a].Add(deal)
		if m.Below(4) > 0 {
			lists[b].Add(orders.Deal{With: clubs[a].Name, Give: deal.Get, Get: deal.Give})
		}
	}
	var entries []game.Entry
	for i, club := range clubs {
		entry := game.Entry{Club: club.ID, Managed: true, Managers: 1}
		versions := dice.Pick(m.Stream, []int{-1, 0, 1, 1, 1, 1, 1, 2})
		for range versions {
			arrival := dice.Pick(m.Stream, []game.Arrival{game.UltraEarly, game.Early, game.Early, game.OnTime})
			entry.Versions = append(entry.Versions, game.Version{Text: m.text(club, lists[i]), Arrival: arrival})
		}
		if versions >= 0 {
			entries = append(entries, entry)
		}
	}
	return entries
}

func (m muddler) text(club *state.Club, o orders.Orders) string {
	o.Header = orders.Header{Club: orders.Is(club.Name), Session: orders.Is(m.league.Session), Amend: m.Below(4) == 0}
	o.List = slices.Clone(o.List)
	for range m.Below(10) {
		o.Add(m.order(club))
	}
	for _, slot := range []rules.Slot{{Match: 1}, {Match: 2}, {Competition: rules.Cup}, {Competition: rules.Shield}, {Competition: rules.Bowl}, {Competition: rules.SuperCup}} {
		if m.Below(5) > 0 {
			o.Sides = append(o.Sides, m.side(club, slot))
		}
	}
	lines := strings.Split(o.String(), "\n")
	for range m.Below(3) {
		junk := dice.Pick(m.Stream, []string{"xyzzy 42", "Coach", "Bid 1: lots", "DF:", "Hardness IX", "Match", "<b>&amp;</b>"})
		lines = slices.Insert(lines, 2+m.Below(len(lines)-1), junk)
	}
	return strings.Join(lines, "\n")
}

func (m muddler) player(club *state.Club) string {
	if m.Below(12) == 0 || len(club.Players) == 0 {
		return m.newName()
	}
	return dice.Pick(m.Stream, club.Players).Name
}

// newName has few enough values for orders to name each other's new players.
func (m muddler) newName() string {
	return fmt.Sprintf("New%c Name%c", 'a'+m.Below(4), 'a'+m.Below(4))
}

func (m muddler) money() rules.Money { return rules.Money(m.Below(14)) * 100 * rules.Thousand }

func (m muddler) bundle(club *state.Club) (b orders.Bundle) {
	for range m.Below(3) {
		b.People = append(b.People, orders.Person{Name: m.player(club)})
	}
	if club.Coach != nil && m.Below(2) == 0 {
		b.People = append(b.People, orders.Person{Name: club.Coach.Name})
	}
	if m.Below(2) == 0 {
		b.Cash = m.money()
	}
	return b
}

func (m muddler) order(club *state.Club) orders.Order {
	recruit := orders.Recruit{Position: dice.Pick(m.Stream, rules.Areas), Level: m.Below(14), Name: m.newName()}
	conditions := orders.Conditions{{Lot: m.Below(4), Won: m.Below(2) == 0}}[:m.Below(2)]
	return dice.Pick(m.Stream, []orders.Order{
		orders.Coach{Player: m.player(club)},
		orders.Coach{Player: m.player(club)},
		orders.Discover{Age: dice.Pick(m.Stream, []rules.Age{rules.Schoolboy, rules.Apprentice}), Name: m.newName(), Keeper: m.Below(4) == 0},
		orders.Sell{Player: m.player(club), AfterMatches: m.Below(2) == 0},
		orders.Auction{Player: m.player(club)},
		orders.Scout{Club: dice.Pick(m.Stream, m.league.Clubs).Name, Session: dice.Pick(m.Stream, []int{0, 0, 20})},
		orders.Bid{Lot: m.Below(4), Amount: m.money(), Name: m.newName(), If: conditions},
		orders.Bid{Lot: m.Below(4), Amount: m.money(), Name: m.newName()},
		orders.Agent{Fee: m.money() / 10, Recruit: recruit, If: conditions},
		orders.Rookie{Recruit: recruit},
		orders.BuyGPP{Points: 4 * m.Below(14)},
		orders.Rename{From: m.player(club), To: m.newName()},
		orders.Press{Text: "We are <em>ready</em>."},
	})
}

func (m muddler) side(club *state.Club, slot rules.Slot) orders.Side {
	side := orders.Side{Slot: slot, Trap: m.Below(4) == 0, Blanket: m.Below(4) == 0}
	if m.Below(6) == 0 {
		side.As = &rules.Slot{Match: 1 + m.Below(2)}
	}
	for _, p := range club.Players {
		if pick := (orders.Pick{Area: p.Position(), Name: p.Name}); m.Below(6) > 0 && side.As == nil {
			if m.Below(5) == 0 {
				pick = orders.Pick{Area: dice.Pick(m.Stream, rules.Areas), Name: m.player(club)}
			}
			side.Picks = append(side.Picks, pick)
		}
	}
	side.Bonus = match.Bonus{Home: m.points(), Grade: rules.Grade(m.Below(6)), GPP: m.points()}
	if side.Bonus.Grade > 0 {
		side.Bonus.Hardness = m.points()
	}
	return side
}

func (m muddler) points() (points rules.ByArea) {
	for range m.Below(4) {
		points[dice.Pick(m.Stream, rules.Areas)] += m.Below(7)
	}
	return points
}
