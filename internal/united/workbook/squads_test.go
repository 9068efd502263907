package workbook

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

func TestSquadsAloneMakeANewLeague(t *testing.T) {
	l, problems := Read(bookOf(t, squadsText(10, 10)), defaults, secret)
	if len(problems) > 0 || l.Lots != nil {
		t.Fatalf("lots %v, and:\n%s", l.Lots, problems.In(""))
	}
	var clubs []*state.Club
	for _, club := range l.Clubs {
		clubs = append(clubs, &state.Club{Name: club.Name, Division: club.Division, Players: club.Clone().Players})
	}
	if diff := cmp.Diff(NewLeague(defaults, clubs, secret), l, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
	if club := l.Club(11); club.Name != "Kirk" || club.Division != 2 || club.Cash != 500_000 || club.Books.Opening != club.Funds ||
		club.Counts.Registrations != 11 || club.Players[0].ID != 111 || club.Players[0].Describe() != "GK 7, age II" {
		t.Errorf("%+v", club)
	}
}

func TestSquadsAsPeopleSaveThem(t *testing.T) {
	clean := squadsText(4, 4)
	edit := func(pattern, with string) string {
		return regexp.MustCompile(`(?m)`+pattern).ReplaceAllString(clean, with)
	}
	for name, text := range map[string]string{
		"title and note":    "My league\n,,\n" + clean + "\nChecked on Friday\n",
		"totals":            edit(`^(.*Kit.*)$`, "$1\nTotal,,,,,77"),
		"totals by club":    edit(`^(\w+)(.*Kit.*)$`, "$1$2\n$1,,Total,,,77"),
		"decimal commas":    strings.NewReplacer(",II,7", ";2,0;7,0", ",", ";").Replace(clean),
		"exponents":         edit(`,7$`, ",7.00E+00"),
		"other headings":    edit(`^club.*`, "TEAM,Div.,Name,Pos,Age,Rating"),
		"reordered":         edit(`^(\w+),(.*),(\w+)$`, "$3,extra,$2,$1"),
		"division words":    strings.NewReplacer(",1,", ",Division One,", ",2,", ",II,").Replace(clean),
		"division ordinals": strings.NewReplacer(",1,", ",Div 1,", ",2,", ",2nd Division,").Replace(clean),
		"merged cells":      edit(`^\w+,\d,([^A])`, ",,$1"),
		"club in capitals":  edit(`^Ash,1,Kit`, "ASH ,1,Kit"),
		"surname first":     edit(`,(\w+) (\w+),`, `,"$2, $1",`),
		"header repeated":   edit(`^Esk,2,Al`, "club,division,player,position,age,level\nEsk,2,Al"),
		"clubs as headings": regexp.MustCompile(`(?m)^\w+,(\d,\w+ )`).ReplaceAllString(edit(`^(\w+)(,\d,Al)`, "$1\n$1$2"), ",$1"),
		"division headings": "Division 1\n" + strings.NewReplacer("division,", "", "Esk,2,Al", "Division 2\nEsk,Al", ",1,", ",", ",2,", ",").Replace(clean),
	} {
		t.Run(name, func(t *testing.T) { sameLeague(t, accepted(t, bookOf(t, clean)), accepted(t, bookOf(t, text))) })
	}
}

func TestEachDivisionMayHaveASheet(t *testing.T) {
	text := regexp.MustCompile(`,(\d|division),`).ReplaceAllString(squadsText(4, 4), ",")
	header, _, _ := strings.Cut(text, "\n")
	cut := strings.Index(text, "Esk")
	book := bookOf(t, text[:cut], "Div 2", header+"\n"+text[cut:], "Club", "Prizes\nA pie")
	book[0].Name, book[2].Name = "Div 1", "Clubz"
	sameLeague(t, accepted(t, bookOf(t, squadsText(4, 4))), accepted(t, book, "sheet Clubz: it is not read", "Did you mean Clubs?"))
}

func TestYouths(t *testing.T) {
	l := accepted(t, bookOf(t, squadsText(4)+"Ash,1,Lad A,GK,apprentice,0\nAsh,1,Lad B,MF,schoolboy,\nAsh,1,Lad C,FW,schoolboy,2\n"), "Lad C has a level")
	want := []*state.Player{
		{ID: 12, Name: "Lad A", Positions: rules.Positions{rules.GK}, Age: rules.Apprentice, Trainee: true},
		{ID: 13, Name: "Lad B", Age: rules.Schoolboy, Trainee: true},
		{ID: 14, Name: "Lad C", Positions: rules.Positions{rules.FW}, Age: rules.Apprentice, Level: 2, ExSchoolboy: true},
	}
	if diff := cmp.Diff(want, l.Club(1).Players[11:]); diff != "" {
		t.Error(diff)
	}
}

func TestSquadWarnings(t *testing.T) {
	text := squadsText(4) + "Brae,1,Lone Man,DF,I,3\nTotal,,,,,311\n"
	for _, town := range towns {
		text += "Ash,1,Len " + town + ",DF,I,1\n"
	}
	accepted(t, bookOf(t, text), "line 46: warning: Brae has 1 of", "Did you mean Bray?", "Brae has no goalkeeper",
		`line 47: warning: "Total, 311" is taken for a note`, "Ash has 31 players")
}

func TestEveryFaultOfTheSquadsIsReportedAtOnce(t *testing.T) {
	rows := [][2]string{
		{"Ash,1,al ash,GK,I,3", "Ash has two players called al ash"},
		{"Ash,1,Lu Ash,XX,I,3", `Position: "XX" is not one of`},
		{"Ash,1,Mo Ash,DF,27,3", `Age: "27" is not an age`},
		{"Ash,1,Ned Ash,DF,I,7.5", `Level cannot be "7.5"`},
		{"Ash,1,Oz Ash,DF,I,", "Level is blank"},
		{"Ash,1,Smith 2,DF,I,3", `the name "Smith 2" could not be written`},
		{`Ash,1,"Roe, Jr",DF,I,3`, `the name "Roe, Jr" could not be written`},
		{"Ash,2,Pat Ash,DF,I,3", "Ash is in division 2 here"},
		{"Ash,Premier,Rob Ash,DF,I,3", `Division: "Premier" is not a division`},
		{"Ash,1,,DF,I,3", "Player is blank"},
		{"Loanees\nTotal,,,,,3\n,,Sid Ash,DF,I,3", ""},
	}
	text, wanted := squadsText(4), []string{"line 58: error: Club is blank"}
	for i, row := range rows {
		if text += row[0] + "\n"; row[1] != "" {
			wanted = append(wanted, fmt.Sprintf("line %d: error: %s", 46+i, row[1]))
		}
	}
	if problems := refused(t, bookOf(t, text), wanted...); problems.Errors() != len(wanted) {
		t.Errorf("more errors than faults:\n%s", problems.In(""))
	}
}

func TestSizesOfDivisions(t *testing.T) {
	undivided := func(clubs int) string {
		return regexp.MustCompile(`,(1|division),`).ReplaceAllString(squadsText(clubs), ",")
	}
	if l := accepted(t, bookOf(t, undivided(16))); len(l.Season.Divisions) != 1 {
		t.Errorf("divisions %v", l.Season.Divisions)
	}
	refused(t, bookOf(t, undivided(17)), "Add a Division column")
	refused(t, bookOf(t, squadsText(4, 0, 3)), "division 2 has no clubs", "division 3 needs 4 to 16 clubs, and has 3")
	refused(t, bookOf(t, squadsText()), "no players")
	refused(t, bookOf(t, "club,player,age\nAsh,Al,I"), "line 1: error: the header has no column for Position or Level")
	refused(t, nil, "no sheet holds the squads")
}
