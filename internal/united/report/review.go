package report

import (
	"fmt"
	"strings"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
	"github.com/postmatch/postmatch/internal/united/view"
)

func honours(review *view.Review) []document.Block {
	if review == nil {
		return nil
	}
	var titles, moves document.Facts
	for _, honour := range review.Honours {
		titles = append(titles, document.Fact{Label: honour.Title, Value: honour.Club})
	}
	for _, move := range review.Moves {
		label := "Up to " + state.DivisionName(move.To)
		if move.To > move.From {
			label = "Down to " + state.DivisionName(move.To)
		}
		if n := len(moves); n > 0 && moves[n-1].Label == label {
			moves[n-1].Value += ", " + move.Club
		} else {
			moves = append(moves, document.Fact{Label: label, Value: move.Club})
		}
	}
	return document.Titled(document.Section("The season's honours"), titles, moves)
}

func fortunes(review *view.Review, own string) []document.Block {
	if review == nil || len(review.Fortunes) == 0 {
		return nil
	}
	grid := document.NewTable(document.Numbers("Div").Optional(), document.Words("Club"), document.Numbers("Points"), document.Numbers("Expected"), document.Numbers("Luck"))
	for i, f := range review.Fortunes {
		grid.Rows = append(grid.Rows, document.Row{
			Cells:     []string{itoa(f.Division), f.Club, itoa(f.Points), fmt.Sprintf("%.1f", f.Expected), fmt.Sprintf("%+.1f", float64(f.Points)-f.Expected)},
			Marked:    f.Club == own,
			RuleAbove: i > 0 && review.Fortunes[i-1].Division != f.Division,
		})
	}
	return document.Titled(document.Section("Who had the luck"), document.Paragraph(
		"Expected points come from the exact odds of the sides that played. The public report has every line-up."), grid)
}

func lineups(review *view.Review) []document.Block {
	if review == nil {
		return nil
	}
	var blocks []document.Block
	for i, m := range review.Lineups {
		if i == 0 || review.Lineups[i-1].Session != m.Session {
			blocks = append(blocks, document.Heading("Session "+itoa(m.Session)))
		}
		blocks = append(blocks,
			document.Paragraph(fmt.Sprintf("%s: %s %s %s", m.Stage, m.Home, m.Score, m.Away)),
			document.List{oneLine(m.Home, m.Sides[match.Home]), oneLine(m.Away, m.Sides[match.Away])})
	}
	return document.Titled(document.Section("The season's line-ups"), blocks...)
}

func oneLine(club string, l *view.Lineup) string {
	var areas []string
	for _, area := range rules.Areas {
		if men := menIn(l, area); men != "" {
			areas = append(areas, area.String()+" "+men)
		}
	}
	return fmt.Sprintf("%s, %s: %s.", club, l.Side, strings.Join(areas, "; "))
}
