package form

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
	"github.com/postmatch/postmatch/internal/united/view"
)

// Youth signs apprentices and schoolboys (F.4, F.5).
var Youth = &Kind{
	Key: "youth", Title: "Youth", Open: always,
	Help: func(v view.Club) string {
		p := v.Rules.Players
		return fmt.Sprintf("Youth are free, and play at level 0 until they qualify: an apprentice after %d games in one area, a schoolboy after %d, one a session. You have signed %d of your %d apprentices.",
			p.ApprenticeGames, p.SchoolboyGames, v.Own.Counts.Apprentices, p.Apprentices)
	},
	Controls: func(_ view.Club, r Row) []Control {
		return []Control{
			box(NameBox, r, "name", "His name"),
			choice("age", "Sign as", r.Get("age"), Option{"", "Apprentice"}, Option{"Schoolboy", "Schoolboy"}),
			choice("keeper", "To play", r.Get("keeper"), Option{"", "Outfield"}, Option{"GK", "In goal"}),
		}
	},
	read: reads(func(_ view.Club, d orders.Discover) Row {
		r := rowOf("name", d.Name)
		if d.Age == rules.Schoolboy {
			r.Set("age", "Schoolboy")
		}
		if d.Keeper {
			r.Set("keeper", "GK")
		}
		return r
	}),
	write: func(r Row) string {
		return when(r.Get("name"), cmp.Or(r.Get("age"), "Apprentice")+" "+r.Get("name")+when(r.Get("keeper"), " as GK"))
	},
}

// Signings picks a new club's first squad.
var Signings = &Kind{
	Key: "sign", Title: "Your first squad", Open: during(state.PreSeason),
	Help: func(v view.Club) string {
		n := v.Rules.NewClub
		return fmt.Sprintf("Sign %d to %d men whose levels total %d, with a GK or SW counted double. They must make a legal side.", rules.Eleven, n.MostPlayers, n.Rating)
	},
	Controls: func(v view.Club, r Row) []Control {
		return recruitControls(r, func(_ rules.Area, level int) (string, bool) { return "", level <= v.Rules.NewClub.TopLevel })
	},
	Tally: func(v view.Club, rows []Row) string {
		total := 0
		for _, r := range rows {
			level, _ := strconv.Atoi(r.Get("level"))
			total += v.Rules.Rating(positionOf(r), level)
		}
		return fmt.Sprintf("%d signed, with %d of %d levels", len(rows), total, v.Rules.NewClub.Rating)
	},
	read:  reads(func(_ view.Club, s orders.Sign) Row { return recruitRow(s.Recruit) }),
	write: func(r Row) string { return when(recruit(r), "Sign "+recruit(r)) },
}

// Rookies buys from the draft (G.2).
var Rookies = &Kind{
	Key: "rookie", Title: "The rookie draft",
	Open: func(v view.Club) bool { return v.Phase == state.Draft && v.InDraft(v.Own.ID) },
	Help: func(v view.Club) string {
		return fmt.Sprintf("Age I players, made to order. Only the first may be above level %d.", v.Rules.Market.LaterRookie)
	},
	Controls: pricedRecruit,
	read:     reads(func(_ view.Club, o orders.Rookie) Row { return recruitRow(o.Recruit) }),
	write:    func(r Row) string { return when(recruit(r), "Rookie "+recruit(r)) },
}

func recruitRow(r orders.Recruit) Row {
	return rowOf("position", r.Position.String(), "level", strconv.Itoa(r.Level), "name", r.Name)
}

// recruit is the words for a player made to order, or nothing if he is not begun.
func recruit(r Row) string {
	return when(r.Get("level")+r.Get("name"), positionOf(r).String()+" "+r.Get("level")+" as "+r.Get("name"))
}

// positionOf is MF until another is chosen.
func positionOf(r Row) rules.Area {
	if position, err := rules.ParseArea(r.Get("position")); err == nil {
		return position
	}
	return rules.MF
}

func pricedRecruit(v view.Club, r Row) []Control {
	return recruitControls(r, func(area rules.Area, level int) (string, bool) {
		price, onSale := v.Rules.RookiePrice(area, level)
		return ", " + price.String(), onSale
	})
}

func recruitControls(r Row, offer func(rules.Area, int) (note string, ok bool)) []Control {
	position := positionOf(r)
	var positions []Option
	for _, area := range rules.Areas {
		positions = append(positions, Option{area.String(), area.String()})
	}
	levels := options("")
	for level := 1; level <= rules.TopLevel; level++ {
		if note, ok := offer(position, level); ok {
			levels = append(levels, Option{strconv.Itoa(level), strconv.Itoa(level) + note})
		}
	}
	return []Control{
		box(NameBox, r, "name", "His name"),
		choice("position", "Position", position.String(), positions...),
		choice("level", "Level", r.Get("level"), levels...),
	}
}
