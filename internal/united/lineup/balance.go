package lineup

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
)

var areaNames = map[rules.Area]string{rules.GK: "GK and SW", rules.DF: "defence", rules.MF: "midfield", rules.FW: "forwards"}

// cutToBalance deletes the excess levels of each area that is too strong. Of
// the keeper and sweeper, the higher gives way first.
func cutToBalance(r *rules.Rules, t match.Totals) match.Totals {
	ceiling, _ := t.Ceiling(r, r.Team.RepairFloor)
	for _, area := range rules.Lines {
		t.Levels[area] = min(t.Levels[area], ceiling)
	}
	for t.Rating(r, rules.GK) > ceiling {
		if t.Levels[rules.SW] >= t.Levels[rules.GK] {
			t.Levels[rules.SW]--
		} else {
			t.Levels[rules.GK]--
		}
	}
	return t
}

// Settled is what a side's men and points come to, after any cut for balance.
func Settled(r *rules.Rules, side *match.Side) match.Totals {
	return cutToBalance(r, Totals(r, side.Men, side.Bonus, side.Totals.Trap, side.Totals.Blanket))
}

func lost(before, after match.Totals) rules.ByArea {
	var levels rules.ByArea
	for _, area := range rules.Areas {
		levels[area] = before.Levels[area] - after.Levels[area]
	}
	return levels
}

// balanceProblems names each area that is too strong for the weakest (C.3.1, E.3.1).
func balanceProblems(r *rules.Rules, t match.Totals, line func(rules.Area) int) game.Problems {
	var problems game.Problems
	ceiling, weakest := t.Ceiling(r, 0)
	ratio, cut := t.Ratio(r, weakest), lost(t, cutToBalance(r, t))
	for _, area := range match.Balanced {
		rating := t.Rating(r, area)
		if rating <= ceiling {
			continue
		}
		rule, need := "C.3.1", (rating+ratio-1)/ratio-t.Rating(r, weakest)
		remedy := fmt.Sprintf("Add %s to %s", english.Count(need, "level"), weakest)
		switch {
		case weakest == rules.GK:
			remedy = fmt.Sprintf("Add %d to the rating of GK and SW, where a level counts double", need)
		case weakest == rules.FW && t.Blanket:
			rule = "E.3.1"
		case weakest == rules.FW && rating <= r.Team.BlanketBalance*t.Levels[rules.FW]:
			remedy += ", or order a blanket defence"
		}
		levels := cut[area]
		if area == rules.GK {
			levels += cut[rules.SW]
		}
		if remedy += "."; levels > 0 {
			remedy += fmt.Sprintf(" As it stands, %s of %s will be lost.", english.Count(levels, "level"), area)
		}
		problems.Fail(line(area), rule, fmt.Sprintf("the rating of the %s (%d) is more than %d times that of the %s (%d)",
			areaNames[area], rating, ratio, areaNames[weakest], t.Rating(r, weakest)), remedy)
	}
	return problems
}

func strengthProblem(r *rules.Rules, t match.Totals, line int) game.Problem {
	return game.Problem{
		Line: line, Severity: game.Error, Rule: "C.4",
		Message: fmt.Sprintf("the side's strength is %d, and must be at least %d", t.Strength(r), r.Team.LeastStrength),
		Remedy:  "Field stronger men, or add hardness or GPPs.",
	}
}

func areaLine(named orders.Side) func(rules.Area) int {
	return func(area rules.Area) int { return cmp.Or(named.Lines.Areas[area], named.At).Line() }
}

// balance judges the side for step 4. The cut itself is told after step 5,
// which may change it.
func (w *work) balance() match.Totals {
	t := w.totals()
	w.Problems = append(w.Problems, balanceProblems(w.Rules, t, areaLine(w.named))...)
	return cutToBalance(w.Rules, t)
}

// strengthen is step 5: while the side is under strength, it makes the swap with
// a reserve that adds most.
func (w *work) strengthen(t match.Totals) match.Totals {
	least := w.Rules.Team.LeastStrength
	if t.Strength(w.Rules) < least {
		w.Problems = append(w.Problems, strengthProblem(w.Rules, t, w.named.Line()))
		for t.Strength(w.Rules) < least && w.swap(t.Strength(w.Rules)) {
			t = cutToBalance(w.Rules, w.totals())
		}
	}
	if cut := lost(w.totals(), t); cut.Sum() > 0 {
		w.repair(fmt.Sprintf("Levels are lost to keep the balance: %s (C.3.1).", cut))
	}
	if w.Short = t.Strength(w.Rules) < least; w.Short {
		w.repair(fmt.Sprintf("The side plays at strength %d, under %d, and the GM is told (C.4).", t.Strength(w.Rules), least))
	}
	return t
}

func (w *work) swap(strength int) bool {
	original, best, note := w.places, w.places, ""
	for _, reserve := range w.reserves() {
		for i, out := range original {
			if !reserve.MayPlay(out.area) {
				continue
			}
			w.places = slices.Clone(original)
			w.places[i].player = reserve
			if s := cutToBalance(w.Rules, w.totals()).Strength(w.Rules); s > strength {
				best, strength = w.places, s
				note = fmt.Sprintf("%s replaces %s at %s, for strength (C.4).", reserve.Name, out.man(w.Rules).Name, out.area)
			}
		}
	}
	if w.places = best; note != "" {
		w.repair(note)
	}
	return note != ""
}
