// Package report sets Gameplan's games as documents.
package report

import (
	"fmt"
	"strings"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
)

const lineLayout = "%5s %3s %3s  %-12s %-4s %-5s %-43s %5s  %s"

func clock(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

var ordinals = [...]string{"", "1st", "2nd", "3rd", "4th"}

func period(quarter int) string {
	if quarter > 4 {
		return "Overtime"
	}
	return ordinals[quarter] + " quarter"
}

// PlayByPlay has a line for each play of a game between two teams, known by
// their codes. A warm-up's lines end with both sides' situations (1.5), which a
// league keeps secret.
func PlayByPlay(game engine.Record, teams [2]string, warmUp bool) (blocks []document.Block) {
	header := " time side fld down/yards   off  def   result                                      score"
	if warmUp {
		header += "  situations"
	}
	for start, end := 0, 0; start < len(game); start = end {
		lines := document.Listing{header}
		for ; end < len(game) && min(game[end].Quarter, 5) == min(game[start].Quarter, 5); end++ {
			p := &game[end]
			if end > start && p.Drive != game[end-1].Drive {
				lines = append(lines, "")
			}
			for _, team := range engine.Ends {
				if p.Timeout[team] {
					lines = append(lines, fmt.Sprintf(lineLayout, "", "", "", "", "", "", "time-out, "+teams[team], "", ""))
				}
			}
			lines = append(lines, Line(p, teams, warmUp))
		}
		blocks = append(blocks, document.Heading(period(game[start].Quarter)), lines)
	}
	return blocks
}

// Line is one play of PlayByPlay.
func Line(p *engine.Play, teams [2]string, warmUp bool) string {
	side, down, call, score, situations := teams[p.Ball], "", "", "", ""
	switch {
	case p.Kind == engine.Kickoff:
		side, down = teams[p.Ball.Other()], "kickoff"
	case p.Down == 0:
		down = "try"
	case p.ToGo == p.ToLine:
		down = ordinals[p.Down] + " and goal"
	default:
		down = fmt.Sprintf("%s and %d", ordinals[p.Down], p.ToGo)
	}
	toLine := p.ToLine
	if p.Kind == engine.Kickoff {
		call, toLine = "  "+p.Call.String(), 100-toLine
	} else if p.Call != 0 {
		call = p.Formation.String() + " " + p.Call.String()
	}
	if p.Points > 0 {
		score = fmt.Sprintf("%d-%d", p.Score[engine.Home], p.Score[engine.Away])
	}
	if p.Searched && warmUp {
		situations = fmt.Sprintf("%2d %2d", p.Situations[plan.Offence], p.Situations[plan.Defence])
	}
	return strings.TrimRight(fmt.Sprintf(lineLayout, clock(p.Clock), side, itoa(toLine), down, call, p.Answer, result(p, teams), score, situations), " ")
}
