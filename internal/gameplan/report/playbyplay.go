// Package report sets Gameplan's games as documents.
package report

import (
	"fmt"
	"strings"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
)

const (
	snapLayout = "%5s %3s %3s  %-12s %-4s %-5s "
	// resultWidth holds seven results in eight. The rest run on below.
	resultWidth = 50
)

var noSnap = fmt.Sprintf(snapLayout, "", "", "", "", "", "")

func clock(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

var ordinals = [...]string{"", "1st", "2nd", "3rd", "4th"}

func period(quarter int) string {
	if quarter > 4 {
		return "Overtime"
	}
	return ordinals[quarter] + " quarter"
}

// PlayByPlay has a line for each play of a game between two teams, known by
// their codes. It ends with the situation of each team that is numbered, the
// home team's first (1.5).
func PlayByPlay(game engine.Record, teams [2]string, numbered [2]bool) (blocks []document.Block) {
	header := " time side fld down/yards   off  def   " + outcome("result", "score", teams, numbered)
	for start, end := 0, 0; start < len(game); start = end {
		lines := document.Listing{header}
		for ; end < len(game) && period(game[end].Quarter) == period(game[start].Quarter); end++ {
			p := &game[end]
			if end > start && p.Drive != game[end-1].Drive {
				lines = append(lines, "")
			}
			for _, team := range engine.Ends {
				if p.Timeout[team] {
					lines = append(lines, noSnap+"time-out, "+teams[team])
				}
			}
			rows := wrap(result(p, teams))
			lines = append(lines, snap(p, teams)+outcome(rows[0], newScore(p), situations(p), numbered))
			for _, row := range rows[1:] {
				lines = append(lines, noSnap+"  "+row)
			}
		}
		blocks = append(blocks, document.Heading(period(game[start].Quarter)), lines)
	}
	return blocks
}

// Line is one play of PlayByPlay, however long.
func Line(p *engine.Play, teams [2]string, numbered [2]bool) string {
	return snap(p, teams) + outcome(strings.Join(result(p, teams), ", "), newScore(p), situations(p), numbered)
}

// wrap joins phrases into rows that fit the result's column.
func wrap(phrases []string) (rows []string) {
	row := phrases[0]
	for _, phrase := range phrases[1:] {
		if joined := row + ", " + phrase; len(joined) <= resultWidth {
			row = joined
		} else {
			rows, row = append(rows, row+","), phrase
		}
	}
	return append(rows, row)
}

// snap is the columns before the result.
func snap(p *engine.Play, teams [2]string) string {
	side, toLine, down, call := teams[p.Ball], p.ToLine, "try", ""
	if p.Call != 0 {
		call = p.Formation.String() + " " + p.Call.String()
	}
	switch {
	case p.Kind == engine.Kickoff:
		side, toLine, down, call = teams[p.Ball.Other()], 100-toLine, "kickoff", "  "+p.Call.String()
	case p.Down == 0:
	case p.ToGo == p.ToLine:
		down = ordinals[p.Down] + " and goal"
	default:
		down = fmt.Sprintf("%s and %d", ordinals[p.Down], p.ToGo)
	}
	return fmt.Sprintf(snapLayout, clock(p.Clock), side, itoa(toLine), down, call, p.Answer)
}

func outcome(result, score string, situations [2]string, numbered [2]bool) string {
	line := fmt.Sprintf("%-*s %5s ", resultWidth+1, result, score)
	for end, situation := range situations {
		if numbered[end] {
			line += fmt.Sprintf(" %2s", situation)
		}
	}
	return strings.TrimRight(line, " ")
}

func newScore(p *engine.Play) string {
	if p.Points == 0 {
		return ""
	}
	return fmt.Sprintf("%d-%d", p.Score[engine.Home], p.Score[engine.Away])
}

// situations holds the number of each team's, by engine.End.
func situations(p *engine.Play) (numbers [2]string) {
	for side, team := range [...]engine.End{plan.Offence: p.Ball, plan.Defence: p.Ball.Other()} {
		if p.Consulted(plan.Side(side)) {
			numbers[team] = itoa(int(p.Situations[side]))
		}
	}
	return numbers
}
