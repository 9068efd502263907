package cli

import (
	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
)

func newCommand(c *console.Console, plugins []console.Plugin) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "new GAME NAME",
		Short:   "Found a league",
		Long:    "Found a league of one of the games, and create the database if need be.",
		Example: `  postmatch new united "Sunday League" --squads squads.csv`,
	}
	for _, p := range plugins {
		cmd.AddCommand(p.New(c))
	}
	return cmd
}
