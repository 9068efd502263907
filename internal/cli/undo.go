package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/league"
)

func undoCommand(c *console.Console) *cobra.Command {
	var reason string
	cmd := &cobra.Command{
		Use:   "undo NAME",
		Short: "Take the last turn back",
		Long: `Set the last turn aside, to be corrected and played again on the same dice.
Nothing is deleted, and orders for the turn after it are kept. A turn that
published its season's dice secret cannot be undone.`,
		Example: `  postmatch undo Sunday --reason "Ashby's orders were mistyped"`,
		Args:    cobra.ExactArgs(1),
		RunE: onLeague(c, func(ctx context.Context, l *league.League, _ []string) error {
			undone, err := l.Undo(ctx, reason)
			if err != nil {
				return err
			}
			return console.PrintResult(c, undone, fmt.Sprintf("Undid %s. Its orders are kept.", undone),
				"Submit any corrections, then: "+console.Command("run", l.Name()))
		}),
	}
	cmd.Flags().StringVar(&reason, "reason", "", "why, as `TEXT` for the record")
	return cmd
}
