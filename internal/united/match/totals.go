// Package match turns two sides' totals into shots, goals and exact odds.
package match

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/united/rules"
)

// Totals is a side as its opponents meet it, bonus points included.
type Totals struct {
	// Levels holds the level of the GK and the SW, and the sum of each line.
	Levels  rules.ByArea `json:"levels"`
	Sweeper bool         `json:"sweeper,omitempty"`
	Trap    bool         `json:"trap,omitempty"`
	Blanket bool         `json:"blanket,omitempty"`
	// Concedes counts the penalties that its hardness gives away (H.3.2).
	Concedes int `json:"concedes,omitempty"`
}

var totalsForm = regexp.MustCompile(`^(\d{1,2})-(\d{1,2})-(\d{1,3})-(\d{1,3})-(\d{1,3})((?:\+(?:trap|blanket|pen))*)$`)

// ParseTotals reads GK-SW-DF-MF-FW, as in 10-0-14-14-42, followed by any of
// +trap, +blanket, and +pen once for each penalty conceded.
func ParseTotals(text string) (Totals, bool) {
	m := totalsForm.FindStringSubmatch(strings.ToLower(strings.NewReplacer("–", "-", " ", "").Replace(text)))
	if m == nil {
		return Totals{}, false
	}
	var t Totals
	for _, area := range rules.Areas {
		t.Levels[area], _ = strconv.Atoi(m[1+area])
	}
	t.Sweeper = t.Levels[rules.SW] > 0
	t.Trap = strings.Contains(m[6], "+trap")
	t.Blanket = strings.Contains(m[6], "+blanket")
	t.Concedes = strings.Count(m[6], "+pen")
	return t, true
}

// String writes what ParseTotals reads.
func (t Totals) String() string {
	l := t.Levels
	text := fmt.Sprintf("%d-%d-%d-%d-%d", l[rules.GK], l[rules.SW], l[rules.DF], l[rules.MF], l[rules.FW])
	if t.Trap {
		text += "+trap"
	}
	if t.Blanket {
		text += "+blanket"
	}
	return text + strings.Repeat("+pen", t.Concedes)
}

// Rating is an area's weight in the balance rule, where GK stands for the
// keeper and sweeper together (C.3.2, E.1.3).
func (t Totals) Rating(r *rules.Rules, area rules.Area) int {
	if area.Guards() {
		return r.Rating(rules.GK, t.Levels[rules.GK]) + r.Rating(rules.SW, t.Levels[rules.SW])
	}
	return t.Levels[area]
}

// Strength is the sum of the ratings (C.4).
func (t Totals) Strength(r *rules.Rules) int {
	return t.Rating(r, rules.GK) + t.Levels[rules.DF] + t.Levels[rules.MF] + t.Levels[rules.FW]
}

// Balanced lists the four areas that the balance rule compares (C.3.1).
var Balanced = [...]rules.Area{rules.GK, rules.DF, rules.MF, rules.FW}

// Ratio is the most that another area may be, times this one (C.3.1, E.3.1).
func (t Totals) Ratio(r *rules.Rules, area rules.Area) int {
	if area == rules.FW && t.Blanket {
		return r.Team.BlanketBalance
	}
	return r.Team.Balance
}

// Ceiling is the highest rating that any area may have, and the area that
// sets it. An area below the floor counts as the floor.
func (t Totals) Ceiling(r *rules.Rules, floor int) (ceiling int, weakest rules.Area) {
	for i, area := range Balanced {
		if limit := t.Ratio(r, area) * max(floor, t.Rating(r, area)); i == 0 || limit < ceiling {
			ceiling, weakest = limit, area
		}
	}
	return ceiling, weakest
}

// Excess adds up the ratings that lie above the ceiling. A balanced side has none.
func (t Totals) Excess(r *rules.Rules) int {
	ceiling, _ := t.Ceiling(r, 0)
	excess := 0
	for _, area := range Balanced {
		excess += max(0, t.Rating(r, area)-ceiling)
	}
	return excess
}

// Legal reports whether the side is balanced and strong enough (C.3, C.4).
func (t Totals) Legal(r *rules.Rules) bool {
	return t.Excess(r) == 0 && t.Strength(r) >= r.Team.LeastStrength
}
