package workbook

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

var (
	divisionWord  = regexp.MustCompile(`^(?:division|div\.?|d|league|tier) ?| (?:division|div\.?)$`)
	divisionNames = [rules.MostDivisions][]string{
		{"one", "first", "1st", "i"}, {"two", "second", "2nd", "ii"}, {"three", "third", "3rd", "iii"},
		{"four", "fourth", "4th", "iv"}, {"five", "fifth", "5th", "v"}, {"six", "sixth", "6th", "vi"},
	}
)

// parseDivision reads 1, I, "Div 1", "Division One" or "First Division".
func parseDivision(text string) (int, error) {
	word := divisionWord.ReplaceAllString(strings.ToLower(text), "")
	n, ok := parseWhole(word)
	if !ok {
		n = 1 + slices.IndexFunc(divisionNames[:], func(ways []string) bool { return slices.Contains(ways, word) })
	}
	if n < 1 || n > rules.MostDivisions {
		return 0, fmt.Errorf("%q is not a division: write its number, from 1 to %d", text, rules.MostDivisions)
	}
	return n, nil
}

// check warns of a squad that could not field a side of its own, or is over the limit.
func (s *squad) check(r *rules.Rules, all []*squad) {
	const standIns = "Stand-ins of level 0 will play until it signs more."
	switch n := len(s.Players); {
	case n < rules.Eleven:
		remedy := standIns
		var fuller []string
		for _, other := range all {
			if len(other.Players) > 2*n {
				fuller = append(fuller, other.Name)
			}
		}
		if nearest, ok := names.Nearest(s.Name, fuller); ok {
			remedy = "Did you mean " + nearest + "?"
		}
		s.warn("C.1", fmt.Sprintf("%s has %d of the eleven players that a side needs", s.Name, n), remedy)
	case n > r.Market.Registrations:
		s.warn("G.3", fmt.Sprintf("%s has %d players, and the limit is %d", s.Name, n, r.Market.Registrations), "It can sign nobody this season.")
	}
	if len(s.Players) > 0 && !slices.ContainsFunc(s.Players, (*state.Player).Keeper) {
		s.warn("C.1", s.Name+" has no goalkeeper", "A stand-in of level 0 will keep goal until it signs one.")
	}
}

// checkDivisions reports whether every club is in a division that can be
// scheduled. Where none has a division, all are in the first.
func checkDivisions(squads []*squad, sheet spot) bool {
	divided := slices.ContainsFunc(squads, func(s *squad) bool { return s.Division != 0 })
	if !divided && len(squads) > rules.MostClubs {
		sheet.fail("", fmt.Sprintf("%d clubs are too many for one division, and none is given a division", len(squads)),
			fmt.Sprintf("Add a Division column, with %d to %d clubs in each.", rules.LeastClubs, rules.MostClubs))
		return false
	}
	clubs, placed := make([]*state.Club, len(squads)), true
	for i, s := range squads {
		if !divided {
			s.Division = 1
		}
		if clubs[i] = s.Club; s.Division == 0 {
			s.fail("", s.Name+" has no division", "Fill in its Division.")
			placed = false
		}
	}
	return placed && checkSizes(clubs, sheet, "division")
}

// checkSizes reports each division that is empty, too small or too large.
func checkSizes(clubs []*state.Club, sheet spot, what string) bool {
	members := map[int][]string{}
	for _, club := range clubs {
		members[club.Division] = append(members[club.Division], club.Name)
	}
	sound := true
	for i := range slices.Max(slices.Collect(maps.Keys(members))) {
		switch in := members[i+1]; {
		case len(in) == 0:
			sheet.fail("", fmt.Sprintf("%s %d has no clubs", what, i+1), "Number the divisions from 1, without a gap.")
			sound = false
		case len(in) < rules.LeastClubs || len(in) > rules.MostClubs:
			sheet.fail("", fmt.Sprintf("%s %d needs %d to %d clubs, and has %d: %s", what, i+1, rules.LeastClubs, rules.MostClubs, len(in), strings.Join(in, ", ")),
				"Look for a misspelt club, or move some clubs to another division.")
			sound = false
		}
	}
	return sound
}
