// Package gameplancli holds Gameplan's own commands.
package gameplancli

import (
	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
)

// Plugin is Gameplan's commands.
var Plugin = console.Plugin{Commands: commands}

func commands(c *console.Console) *cobra.Command {
	cmd := &cobra.Command{Use: "gameplan", Short: "Tools for Gameplan: write, check and try out a gameplan"}
	cmd.AddCommand(showCommand(c), initCommand(c), alterCommand(c), diffCommand(c), checkCommand(c), explainCommand(c), playbookCommand(c))
	cmd.AddCommand(playCommand(c), compareCommand(c), rulesCommand(c))
	return cmd
}
