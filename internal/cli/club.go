package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/league"
)

func sheetCommand(c *console.Console) *cobra.Command {
	return clubCommand(c, &cobra.Command{
		Use:   "sheet NAME --club CLUB",
		Short: "Print a club's next orders, pre-filled",
		Long: `Print a club's next orders, pre-filled and valid as they stand. The sheet
carries the club's passcode, so give it to that club's manager alone.`,
		Example: "  postmatch sheet Sunday --club Ashby > ashby.txt",
	}, func(ctx context.Context, l *league.League, club game.Club) error {
		sheet, err := l.Sheet(ctx, club.ID)
		if err != nil {
			return err
		}
		return console.PrintResult(c, map[string]string{"club": club.Name, "sheet": sheet}, sheet)
	})
}

func showCommand(c *console.Console) *cobra.Command {
	return clubCommand(c, &cobra.Command{
		Use:     "show NAME --club CLUB",
		Short:   "Show a club as it stands",
		Long:    "Show a club as it stands, with all that only its manager may know.",
		Example: `  postmatch show Sunday --club "Ashby Rovers"`,
	}, func(ctx context.Context, l *league.League, club game.Club) error {
		page, err := l.Show(ctx, club.ID)
		if err != nil {
			return err
		}
		return c.PrintPage(page)
	})
}

// clubCommand completes a command that is about the one club that --club names.
func clubCommand(c *console.Console, cmd *cobra.Command, do func(context.Context, *league.League, game.Club) error) *cobra.Command {
	var typed clubFlag
	cmd.Flags().Var(&typed, "club", "the club's name, or enough of it")
	require(cmd, "club")
	cmd.Args = cobra.ExactArgs(1)
	cmd.RunE = onLeague(c, func(ctx context.Context, l *league.League, _ []string) error {
		club, err := l.Club(ctx, string(typed))
		if err != nil {
			return err
		}
		return do(ctx, l, club)
	})
	return cmd
}
