package gameplan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/gameplan/form"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/roster"
	"github.com/postmatch/postmatch/internal/gameplan/state"
	"github.com/postmatch/postmatch/internal/gameplan/turnsheet"
	"github.com/postmatch/postmatch/internal/gameplan/view"
)

// Sheet is a team's next turnsheet, pre-filled and valid as it stands.
func (w *World) Sheet(team game.ClubID, head game.Letterhead) string {
	return sheet(w.SeenBy(team), head)
}

// Routine is the next turnsheet of a coach who changes nothing.
func Routine(v view.Coach, head game.Letterhead) *turnsheet.Turnsheet {
	own := v.Own
	t := &turnsheet.Turnsheet{
		League: turnsheet.Order[string]{Value: head.League, Given: head.League != ""},
		Team:   turnsheet.Is(own.Name), Season: turnsheet.Is(v.Number), Week: turnsheet.Is(v.Week), Passcode: head.Passcode,
	}
	if v.Week == state.PreSeason {
		t.Picks.Given, t.Front = true, turnsheet.Is(own.Front)
		return t
	}
	t.Training, t.Keys = turnsheet.Is(own.Routine.Training), turnsheet.Is(own.Routine.Keys)
	if !v.Playoffs() {
		t.Form = turnsheet.Is(slices.DeleteFunc(slices.Clone(own.Routine.Form), func(c playbook.Category) bool { return own.Form[c] >= v.Rules.League.Form.Games }))
	}
	if v.Draft.Round > 0 {
		t.Draft = turnsheet.Is(slices.DeleteFunc(slices.Clone(own.Wishes), func(w roster.Wish) bool { return w.Number > 0 && v.Draft.Class[w.Number-1].Team != "" }))
	}
	return t
}

func sheet(v view.Coach, head game.Letterhead) string {
	text := Routine(v, head).String() + "\n" + comment(hints(v)...) + "\n"
	if v.Own.Extended {
		return text + extended(v.Own.Plan.Read())
	}
	return text + "Alterations\n" + comment(
		fmt.Sprintf("Up to %d situations; -- leaves a box as it is. For example:", form.MostChanges),
		"no | name | down | score | to down | to line | time | fm | plays | rn",
		"8 | -- | -- | -- | -- | -- | -- | C | SI LO DR DI | 3",
		"Parameters: HUT=56",
		"Sort offence: 2 1",
		"To start again from a stock plan:  Plan: stock:balanced",
		"To try this turnsheet out:         Warm-up: passing, 1000 games",
		"The opponents are balanced, passing, running and your stored plan.")
}

// extended has a row for every situation, with its boxes blank (1.7).
func extended(p *plan.Plan) string {
	text := "Extended alterations\n" + comment(
		fmt.Sprintf("-- leaves a box as it is. Changing more than %d situations makes this", form.MostChanges),
		"an extended turn. To add one, take the # from its row.",
		"no | name | down | score | to down | to line | time | fm | plays | rn")
	for n := plan.Offence.First(); n <= 2*plan.PerSide; n++ {
		row := fmt.Sprintf("# %2d | %-9s", n, "--")
		if s := p.Situation(n); s != nil {
			row = fmt.Sprintf("  %2d | %-9s", n, cmp.Or(s.Name, "--"))
		}
		text += row + strings.Repeat(" | --", 8) + "\n"
	}
	return text
}

// hints are the orders that suit this week, as a coach would write them.
func hints(v view.Coach) []string {
	league := v.Rules.League
	if v.Week == state.PreSeason {
		lines := []string{
			fmt.Sprintf("Pick %d points by number, with a quarterback and %d defenders.", league.Roster, league.Defenders),
			"The computer picks whatever you leave. Your list:",
		}
		for i, p := range v.Own.Candidates {
			lines = append(lines, fmt.Sprintf("%3d  %-26s seasons %d  %s", i+1, p, p.Seasons, p.Strengths))
		}
		return lines
	}
	lines := []string{
		fmt.Sprintf("Training and keys take %d calls each. Your front is a %s.", league.Drills.Calls, v.Own.Front),
		fmt.Sprintf("You have %d losing points, and may take %d actions and make one bid:", v.Own.LP, league.Actions),
		fmt.Sprintf("  Action: CO player category   coach him, for %d", league.LosingPoints.Coach),
		fmt.Sprintf("  Action: FX player            fix him, for %d a point of value", league.LosingPoints.Fix),
		fmt.Sprintf("  Action: WA player            waive him, and get %d a point", league.LosingPoints.Waive),
		"  Action: LX                   have the extended turnsheet next week",
		"  Bid: free agent points",
	}
	if !v.Playoffs() {
		lines = slices.Insert(lines, 1, fmt.Sprintf("Form takes %d categories. With none, you play up, at full strength.", league.Form.Categories))
	}
	if next, opponent := v.Next(); next != nil {
		lines = append([]string{"You play " + opponent.Name + "."}, lines...)
	}
	if v.Draft.Round > 0 {
		lines = append(lines, fmt.Sprintf("Round %d of the draft: list numbers or types, as in 12 7 QB WR/OPL DPR.", v.Draft.Round))
	}
	return lines
}

func comment(lines ...string) string { return "# " + strings.Join(lines, "\n# ") + "\n" }
