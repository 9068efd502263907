package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/league"
)

func exportCommand(c *console.Console) *cobra.Command {
	var (
		audit  bool
		season positive
		output string
	)
	cmd := &cobra.Command{
		Use:   "export NAME --audit --season N",
		Short: "Write a finished season's audit file",
		Long: `Write a finished season as a JSON file that anyone can check with "verify".
It holds the season's dice secret and nothing that is still private.`,
		Example: "  postmatch export Sunday --audit --season 1 -o season1.json",
		Args:    cobra.ExactArgs(1),
		PreRunE: func(*cobra.Command, []string) error {
			if !audit || season == 0 {
				return errors.New("this release exports only a finished season's audit file: give --audit and --season")
			}
			return nil
		},
		RunE: onLeague(c, func(ctx context.Context, l *league.League, _ []string) error {
			file, err := l.Audit(ctx, int(season))
			if err != nil {
				return err
			}
			return c.WriteResult(output, file)
		}),
	}
	cmd.Flags().BoolVar(&audit, "audit", false, "write an audit file")
	cmd.Flags().Var(&season, "season", "the finished season")
	outputFlag(cmd, &output)
	return cmd
}
