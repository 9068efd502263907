package workbook

import (
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/lists"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/state"
)

// form is one kind of sheet.
type form struct {
	name string
	// also lists the other names that it goes by.
	also    []string
	columns []table.Column
	// sparse says that a row of one cell may be meant, and so is not a note.
	sparse bool
	// about explains it on the sheet of notes.
	about string
}

// forms lists the sheets that are read, in the order written.
var forms = []*form{
	calendarForm, squadsForm, clubsForm, fixturesForm, cupsForm, lotsForm,
	lineUpsForm, movesForm, scorersForm, honoursForm, rulingsForm, vetoesForm,
}

func required(name string, also ...string) table.Column {
	return table.Column{Name: name, Also: also, Required: true}
}

func optional(name string, also ...string) table.Column { return table.Column{Name: name, Also: also} }

// The columns that several sheets share.
var (
	clubColumn   = required("Club", "team", "club name", "team name", "side")
	playerColumn = required("Player", "player name", "name", "full name", "footballer")
)

func (f *form) isCalled(name string) bool {
	return names.Same(f.name, name) || slices.Contains(f.also, names.Key(name))
}

// cells is a row to be written, by the names of its columns.
type cells map[string]string

// sheet writes the header and the rows.
func (f *form) sheet(rows []cells) table.Sheet {
	sheet, headings := table.Sheet{Name: f.name}, table.Headings(f.columns)
	sheet.Append(headings...)
	for _, row := range rows {
		line := make([]string, len(headings))
		for i, heading := range headings {
			line[i] = row[heading]
		}
		sheet.Append(line...)
	}
	return sheet
}

func yesIf(set bool) string {
	if set {
		return "yes"
	}
	return ""
}

// clubName is blank for no club.
func clubName(l *state.League, id game.ClubID) string {
	if id == 0 {
		return ""
	}
	return l.Club(id).Name
}

func clubNames(l *state.League, ids []game.ClubID) string {
	return strings.Join(lists.Map(ids, func(id game.ClubID) string { return clubName(l, id) }), ", ")
}
