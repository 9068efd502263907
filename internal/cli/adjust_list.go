package cli

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/league"
)

// rulingsHelp lists the rulings that can be made in each game.
func rulingsHelp(games []game.Game) string {
	var b strings.Builder
	for _, g := range games {
		b.WriteString("\n\nRulings in a league of " + g.Name() + ":")
		for _, form := range league.RulingForms(g) {
			b.WriteString("\n\n  " + form.Synopsis() + "\n")
			for line := range strings.Lines(document.TextBlocks([]document.Block{document.Paragraph(form.Help)})) {
				b.WriteString("      " + line)
			}
			b.WriteString(strings.TrimRight("      As in: "+form.Verb+" "+form.Example, " "))
		}
	}
	return b.String()
}

// listRulings lists the rulings that have been made in a league.
func listRulings(ctx context.Context, c *console.Console, l *league.League) error {
	rulings, err := l.Rulings(ctx)
	if err != nil {
		return err
	}
	table := document.Table{Columns: []document.Column{{Title: "Turn", Numeric: true}, {Title: "Made"}, {Title: "Ruling"}, {Title: "Reason"}}}
	for _, r := range rulings {
		table.Add(strconv.Itoa(r.Turn), r.At.Format("2 Jan 2006"), league.Summary(r.Ruling), r.Reason)
	}
	text := cmp.Or(document.TextBlocks([]document.Block{table}), "No rulings have been made.")
	return console.PrintResult(c, map[string][]league.MadeRuling{"rulings": rulings}, text)
}
