package united_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united"
	"github.com/postmatch/postmatch/internal/united/market"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
	"github.com/postmatch/postmatch/internal/united/workbook"
)

var (
	caseClubs = strings.Fields(`
		Ashby Brindle Colne Dalby Elton Fenby Garth Hexby Ilkley Jarrow
		Kirby Leyton Marsden Norton Oakham Penrith Quorn Ripon Selby Thirsk
		Upton Ventnor Whitby Yarm Zennor Amble Bacup Corby Diss Ely`)
	caseForenames = strings.Fields("Alan Bob Carl Dave Eric Fred Glen Hugh Ian Jack")
)

const (
	usualSquad = `
		GK: Gale 8
		DF: Dean 5, Dixon 5, Doyle 5, Dunn 5
		MF: Mills 6, Moore 6, Moss 6
		FW: Finch 6, Ford 6, Fox 6`
	everyShotScores = "shots = { wide = 0, keeper = [0], sweeper = [0] }\npenalties.save_per_level = 0"
)

// setUp founds the league from a case's opening sections, and returns the rest.
func (c *ruleCase) setUp(sections []txtar.File) []txtar.File {
	opening := map[string]string{}
	for len(sections) > 0 && (slices.Contains([]string{"league", "rules", "position"}, sections[0].Name) || strings.HasSuffix(sections[0].Name, " squad")) {
		opening[sections[0].Name], sections = string(sections[0].Data), sections[1:]
	}
	files := []string{string(must(os.ReadFile(filepath.Join(casesFolder, "house.toml"))))}
	divisions, start, cups := 1, 1, false
	for _, line := range linesOf(opening["league"]) {
		switch number, isSession := strings.CutPrefix(line, "session "); {
		case isSession:
			start = must(strconv.Atoi(number))
		case line == "three divisions":
			divisions = 3
		case line == "three divisions and the cups":
			divisions, cups = 3, true
		case line == "every shot scores":
			files = append(files, everyShotScores)
		default:
			c.Fatalf("a league cannot have %q", line)
		}
	}
	r := must(rules.Load(append(files, opening["rules"])...))
	for i := range r.Schedule {
		if !cups {
			r.Schedule[i].KnockOuts = nil
		}
	}
	c.found(r, divisions, start, opening)
	c.arrange(opening["position"])
	return sections
}

func (c *ruleCase) found(r *rules.Rules, divisions, start int, opening map[string]string) {
	var clubs []*state.Club
	usual := c.squad(usualSquad)
	for i, name := range caseClubs[:10*divisions] {
		club, picks := &state.Club{Name: name, Division: 1 + i/10, Managers: 1}, usual
		if own, given := opening[name+" squad"]; given {
			picks = c.squad(own)
		}
		for _, pick := range picks {
			club.Players = append(club.Players, &state.Player{
				Name: caseForenames[i%10] + " " + pick.Name, Positions: rules.Positions{pick.Area}, Age: rules.AgeI, Level: pick.Level.Value,
			})
		}
		clubs = append(clubs, club)
		c.entries = append(c.entries, game.Entry{Club: game.ClubID(i + 1), Managed: true, Managers: 1})
	}
	l := workbook.NewLeague(r, clubs, c.secret)
	for _, club := range clubs {
		club.LastSide = &match.Side{}
		for _, p := range club.Players[:rules.Eleven] {
			club.LastSide.Men = append(club.LastSide.Men, p.As(r, p.Position()))
		}
	}
	l.Session = start
	market.Relist(l, c.secret)
	c.world = united.NewWorld(l)
}

func (c *ruleCase) squad(sheet string) []orders.Pick {
	side, problems := orders.ParseSheet(sheet)
	if len(problems) > 0 {
		c.Fatal(problems.In("squad"))
	}
	return side.Picks
}

// arrange makes the position's rulings and draws, and forgets that it did.
func (c *ruleCase) arrange(position string) {
	l := c.world.League()
	for _, line := range linesOf(position) {
		if words := strings.Fields(line); words[0] == "draw" {
			c.fixDraw(must(rules.ParseCompetition(words[1])), [2]game.ClubID{c.club(words[2]), c.club(words[4])})
		} else {
			c.rule(line)
		}
	}
	l.Rulings = nil
	for _, club := range l.Clubs {
		club.CloseBooks()
	}
	c.world = united.NewWorld(l)
}

// fixDraw changes clubs' places in a cup's first round until these two meet.
func (c *ruleCase) fixDraw(cup rules.Competition, clubs [2]game.ClubID) {
	s := &c.world.League().Season
	ties := slices.DeleteFunc(slices.Clone(s.Fixtures), func(f *state.Fixture) bool { return f.Competition != cup })
	for end, club := range clubs {
		other := ties[0].Clubs[end]
		swap := func(places []game.ClubID) {
			for i, placed := range places {
				if placed == club || placed == other {
					places[i] = club + other - placed
				}
			}
		}
		swap(s.Cup(cup).Rounds[0].Byes)
		for _, tie := range ties {
			swap(tie.Clubs[:])
		}
	}
}
