package gameplancli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// bookEntry is a formation or a call.
type bookEntry struct {
	Code  string `json:"code"`
	Name  string `json:"name"`
	Notes string `json:"notes,omitempty"`
}

// book is the playbook as a coach sees it.
type book struct {
	Formations   []bookEntry `json:"formations"`
	Plays        []bookEntry `json:"plays"`
	Defences     []bookEntry `json:"defences"`
	SpecialTeams []bookEntry `json:"special_teams"`
}

func playbookCommand(c *console.Console) *cobra.Command {
	return &cobra.Command{
		Use:     "playbook",
		Short:   "List the formations and calls, with their codes",
		Example: "  postmatch gameplan playbook",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			b := book{formationEntries(), callEntries(playbook.Plays), callEntries(playbook.Defences), callEntries(playbook.Specials)}
			return console.PrintResult(c, b, bookSection("Formations", b.Formations), "", bookSection("Plays", b.Plays), "",
				bookSection("Defences", b.Defences), "", bookSection("Special teams, which no situation may call", b.SpecialTeams))
		},
	}
}

func formationEntries() (entries []bookEntry) {
	for f := range playbook.Formations {
		s := f.Set()
		entries = append(entries, bookEntry{f.String(), s.Name, fmt.Sprintf("%d RB, %d wing, %d TE, %d WR", s.Backs, s.Wings, s.TightEnds, s.Receivers)})
	}
	return entries
}

func callEntries(calls []playbook.Call) (entries []bookEntry) {
	for _, call := range calls {
		e := bookEntry{Code: call.String(), Name: call.Label().Name}
		switch {
		case call.IsDefence():
			e.Notes = fmt.Sprint(call.Defence().Rushers, " rush the passer")
		case call.IsPlay() && call.Play().Pass:
			p := call.Play()
			e.Notes = fmt.Sprintf("pass to a %s, %d to %d yards deep", p.Carrier.Name(), p.Near, p.Far)
		case call.IsPlay():
			e.Notes = "run by the " + call.Play().Carrier.Name()
		}
		entries = append(entries, e)
	}
	return entries
}

func bookSection(heading string, entries []bookEntry) string {
	text := heading + "\n"
	for _, e := range entries {
		if e.Notes == "" {
			text += fmt.Sprintf("  %-2s  %s\n", e.Code, e.Name)
		} else {
			text += fmt.Sprintf("  %-2s  %-25s %s\n", e.Code, e.Name, e.Notes)
		}
	}
	return text
}
