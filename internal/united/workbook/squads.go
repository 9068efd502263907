package workbook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/state"
)

var divisionColumn = optional("Division", "div", "division number", "tier", "league")

var squadsForm = &form{
	name: "Squads", also: []string{"squad", "players", "roster", "rosters"},
	columns: append([]table.Column{
		clubColumn, divisionColumn, playerColumn, positionColumn, ageColumn, levelColumn,
		traitsColumn, suspendedColumn, rookieColumn, exSchoolboyColumn, secondSeasonColumn,
	}, gamesColumns[:]...),
	about: "A row for each player. Division is this season's. Position is GK, SW, DF, MF or FW, or several as DF/MF with his own first. " +
		"Age is I, II and so on, apprentice or schoolboy; a youth who has yet to qualify has level 0. " +
		"Write yes under Suspended, Rookie, Ex-schoolboy or Second season (of a schoolboy). The games are those played toward a new position.",
}

// squad is a club as the squads list it.
type squad struct {
	*state.Club
	// spot is its first row.
	spot
}

// squadList gathers the clubs, row by row.
type squadList struct {
	squads []*squad
	byKey  map[string]*squad
	// above and division serve a row that leaves its own blank.
	above    *squad
	division int
}

// readSquads returns the clubs, and whether they make divisions that can play.
func (rd *reader) readSquads() (clubs []*state.Club, playable bool) {
	list, pages := squadList{byKey: map[string]*squad{}}, rd.squadPages()
	for _, p := range pages {
		t := p.open(squadsForm)
		list.above, list.division = nil, 0
		list.heading([]string{p.Name})
		for _, title := range t.Titles {
			list.heading(title.Filled())
		}
		for i, record := range t.Records {
			var next row
			if i+1 < len(t.Records) {
				next = rd.row(p, t.Records[i+1])
			}
			list.read(rd.row(p, record), next)
		}
		if len(list.squads) == 0 && p.problems.Errors() == 0 {
			p.at(t.Line).fail("", "there are no players below the header", "Give each player a row.")
		}
	}
	if len(list.squads) == 0 {
		return nil, false
	}
	for _, s := range list.squads {
		clubs = append(clubs, s.Club)
		s.check(rd.rules, list.squads)
	}
	return clubs, checkDivisions(list.squads, pages[0].at(0))
}

// squadPages is the sheet named for the squads, or else all that have their
// columns, as when each division has a sheet.
func (rd *reader) squadPages() []*page {
	if p := rd.byForm[squadsForm]; p != nil {
		return []*page{p}
	}
	var pages []*page
	for _, p := range rd.pages {
		if _, fault := p.Table(squadsForm.columns); fault == nil {
			pages = append(pages, p)
			maps.DeleteFunc(rd.byForm, func(_ *form, named *page) bool { return named == p })
		}
	}
	if len(pages) == 0 {
		rd.whole.at(0).fail("", "no sheet holds the squads", "Name one Squads, with columns for Club, Division, Player, Position, Age and Level.")
	}
	return pages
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
		s = &squad{&state.Club{Name: name}, r.spot}
		if names.Key(name) == "" || strings.ContainsAny(name, ",;") {
			r.fail("", fmt.Sprintf("the club's name %q could not be written in orders", name), "Use letters or digits, with no comma or semicolon.")
		}
		list.squads, list.byKey[names.Key(name)] = append(list.squads, s), s
	case division != 0 && s.Division != 0 && division != s.Division:
		r.fail("", fmt.Sprintf("%s is in division %d here, but in division %d from line %d", s.Name, division, s.Division, s.line), "Give a club one division.")
	}
	s.Division = cmp.Or(s.Division, division, list.division)
	list.above, list.division = s, s.Division
	return s
}

func writeSquads(l *state.League) table.Sheet {
	var rows []cells
	for _, club := range l.Clubs {
		first := len(rows)
		for _, p := range club.Players {
			rows = append(rows, playerCells(p))
		}
		if len(club.Players) == 0 {
			rows = append(rows, cells{})
		}
		division := 1 + slices.IndexFunc(l.Season.Divisions, func(clubs []game.ClubID) bool { return slices.Contains(clubs, club.ID) })
		for _, row := range rows[first:] {
			row[clubColumn.Name], row[divisionColumn.Name] = club.Name, strconv.Itoa(division)
		}
	}
	return squadsForm.sheet(rows)
}
