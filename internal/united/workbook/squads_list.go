package workbook

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/united/state"
)

// squad is a club as the squads list it.
type squad struct {
	*state.Club
	// spot is its first row.
	spot
	// torn says that it has been reported for being in two divisions.
	torn bool
}

// squadList gathers the clubs, row by row.
type squadList struct {
	squads []*squad
	byKey  map[string]*squad
	// above and division serve a row that leaves its own blank.
	above    *squad
	division int
}

// heading takes a lone "Division 2" as the division of the clubs below it.
func (list *squadList) heading(filled []string) bool {
	if len(filled) != 1 || !strings.Contains(strings.ToLower(filled[0]), "div") {
		return false
	}
	division, err := parseDivision(filled[0])
	if err == nil {
		list.above, list.division = nil, division
	}
	return err == nil
}

// read takes a row as a heading, a note, a club with no players, or a player.
// A club's name alone is a heading only if the next row's player has no club.
func (list *squadList) read(r, next row) {
	described := r.has(positionColumn) || r.has(ageColumn)
	bare := !described && !r.has(playerColumn) && !r.has(levelColumn)
	headsPlayers := r.has(clubColumn) && !next.has(clubColumn) && next.has(ageColumn)
	switch {
	case list.heading(r.Filled()):
	case bare && len(r.Filled()) == 1 && headsPlayers && !r.Totals():
		list.club(r)
	case r.Totals() && (!r.has(positionColumn) || !r.has(playerColumn)), r.Aside() && !described:
		r.skip()
		if r.has(clubColumn) || r.Totals() {
			list.above = nil
		}
	case bare && r.has(clubColumn):
		list.club(r)
	default:
		list.add(r)
	}
}

func (list *squadList) add(r row) {
	s, p := list.club(r), r.player()
	switch {
	case !r.need(playerColumn) || s == nil:
	case s.HasName(p.Name):
		r.fail("", fmt.Sprintf("%s has two players called %s", s.Name, p.Name), "Orders could not tell them apart: change one name, or take out a repeated row.")
	default:
		s.Players = append(s.Players, p)
	}
}

// club finds or founds the row's club.
func (list *squadList) club(r row) *squad {
	s, name := list.above, r.text(clubColumn)
	if name != "" {
		s = list.byKey[names.Key(name)]
	}
	division := parsed(r, divisionColumn, parseDivision, 0)
	switch {
	case s == nil && name == "":
		r.fail("", "Club is blank, and no club stands just above", "Name the club in this row.")
		return nil
	case s == nil:
		s = &squad{Club: &state.Club{Name: name}, spot: r.spot}
		if names.Key(name) == "" || strings.ContainsAny(name, ",;") {
			r.fail("", fmt.Sprintf("the club's name %q could not be written in orders", name), "Use letters or digits, with no comma or semicolon.")
		}
		list.squads, list.byKey[names.Key(name)] = append(list.squads, s), s
	case len(s.Players) == 0: // it has had only a heading
		s.Division = cmp.Or(division, s.Division)
	case division != 0 && s.Division != 0 && division != s.Division && !s.torn:
		s.torn = true
		r.fail("", fmt.Sprintf("%s is in division %d here, but in division %d from line %d", s.Name, division, s.Division, s.line), "Give a club one division.")
	}
	s.Division = cmp.Or(s.Division, division, list.division)
	list.above, list.division = s, s.Division
	return s
}
