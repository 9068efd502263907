package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/league"
)

const timeLayout = "2 Jan 2006 15:04 MST"

func personFlags(cmd *cobra.Command, person *league.Person) {
	cmd.Flags().StringVar(&person.Name, "name", "", "the person's name, as `TEXT`")
	cmd.Flags().StringVar(&person.Email, "email", "", "the e-mail `ADDRESS` that identifies the person")
	require(cmd, "name", "email")
}

func printMembers(c *console.Console, key string, members []league.Member, none string) error {
	table := document.Table{Columns: []document.Column{{Title: "Name"}, {Title: "E-mail"}}}
	if len(members) > 0 && members[0].Club != "" {
		table.Columns = append(table.Columns, document.Column{Title: "Club"})
	}
	for _, m := range members {
		table.Add([]string{m.Name, m.Email, m.Club}[:len(table.Columns)]...)
	}
	text := cmp.Or(document.TextBlocks([]document.Block{table}), none)
	return console.PrintResult(c, map[string][]league.Member{key: members}, text)
}
