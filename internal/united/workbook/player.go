package workbook

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

var (
	positionColumn     = required("Position", "positions", "pos", "posn", "role", "area")
	ageColumn          = required("Age", "age group", "season of career")
	levelColumn        = required("Level", "lvl", "lev", "lv", "skill", "skill level", "rating", "ability")
	traitsColumn       = optional("Traits", "trait", "special", "characteristics")
	suspendedColumn    = optional("Suspended", "banned", "ban")
	rookieColumn       = optional("Rookie")
	exSchoolboyColumn  = optional("Ex-schoolboy")
	secondSeasonColumn = optional("Second season")
	gamesColumns       = [...]table.Column{
		optional("GK games"), optional("SW games"), optional("DF games"), optional("MF games"), optional("FW games"),
	}
)

// player reads the cells that describe a player, in the squads or in a lot.
func (r row) player() *state.Player {
	p := &state.Player{Name: r.personName(playerColumn)}
	faults := len(r.page.problems)
	r.need(ageColumn)
	p.Age = parsed(r, ageColumn, parseAge, rules.AgeI)
	p.Level = r.number(levelColumn, 0, rules.TopLevel, 0)
	p.Positions = parsed(r, positionColumn, parsePositions, nil)
	p.Trainee = p.Age < rules.AgeI && p.Level == 0
	switch {
	case p.Trainee && !p.Keeper():
		p.Positions = nil // F.4.1: he takes the one that he qualifies in
	case !p.Trainee:
		r.need(positionColumn)
		if r.need(levelColumn) && p.Level == 0 && len(r.page.problems) == faults {
			r.warn("F.3.2", p.Name+" has level 0 but is not an apprentice or schoolboy", "Check his age and level.")
		}
	}
	for _, typed := range r.list(traitsColumn) {
		if names.Same(typed, "none") {
			continue
		}
		if trait, ok := r.oneOf("trait", typed, r.rd.rules.TraitNames()); ok && !slices.Contains(p.Traits, trait) {
			p.Traits = append(p.Traits, trait)
		}
	}
	r.status(p)
	return p
}

// status reads what lasts for a season or less.
func (r row) status(p *state.Player) {
	p.Suspended, p.Rookie = r.flag(suspendedColumn), r.flag(rookieColumn)
	p.ExSchoolboy, p.SecondSeason = r.flag(exSchoolboyColumn), r.flag(secondSeasonColumn)
	if p.Age == rules.Schoolboy && !p.Trainee {
		p.Age, p.ExSchoolboy = rules.Apprentice, true
		r.warn("F.5.2", p.Name+" has a level, so is taken as an ex-schoolboy apprentice", "A schoolboy who has yet to qualify has level 0.")
	}
	for _, area := range rules.Areas {
		games := r.count(gamesColumns[area])
		if games > 0 && !p.MayPlay(area) {
			r.fail("F.1.2", fmt.Sprintf("%s cannot have games at %s", p.Name, area), "Only a GK plays in goal, and he plays nowhere else.")
		}
		if !p.Knows(area) {
			p.Games[area] = games
		}
	}
}

func parseAge(text string) (rules.Age, error) {
	if n, ok := parseWhole(text); ok {
		text = strconv.Itoa(n)
	}
	return rules.ParseAge(strings.TrimPrefix(strings.TrimPrefix(text, "Age "), "age "))
}

func parsePositions(text string) (rules.Positions, error) {
	positions, err := rules.ParsePositions(text)
	if err == nil && len(positions) == 0 {
		return nil, fmt.Errorf("%q is not a position: write GK, SW, DF, MF or FW", text)
	}
	return positions, err
}

func playerCells(p *state.Player) cells {
	row := cells{
		playerColumn.Name: p.Name, positionColumn.Name: p.Positions.String(), ageColumn.Name: p.Age.String(),
		levelColumn.Name: strconv.Itoa(p.Level), traitsColumn.Name: strings.Join(p.Traits, ", "),
		suspendedColumn.Name: yesIf(p.Suspended), rookieColumn.Name: yesIf(p.Rookie),
		exSchoolboyColumn.Name: yesIf(p.ExSchoolboy), secondSeasonColumn.Name: yesIf(p.SecondSeason),
	}
	for area, games := range p.Games {
		row[gamesColumns[area].Name] = english.UnlessZero(games)
	}
	return row
}
