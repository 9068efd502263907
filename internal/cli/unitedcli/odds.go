package unitedcli

import (
	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/report"
)

func oddsCommand(c *console.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds HOME AWAY",
		Short: "Work out the exact odds of a match",
		Long: "Work out the odds of a match by arithmetic, not by sampling. Sides are taken\n" +
			"as given: home points count only if the side has them.\n\n" + sideHelp,
		Example: `  postmatch united odds 10-0-14-14-42 5-8-10-10-30
  postmatch united odds examples/united/x.sheet 8-0-20-20-18+trap`,
		Args: cobra.ExactArgs(2),
	}
	load := settingFlags(c, cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		s, err := load()
		if err != nil {
			return err
		}
		sides, err := s.sides(args)
		if err != nil {
			return err
		}
		return c.PrintPage(report.Odds(s.rules, sides[match.Home].Totals, sides[match.Away].Totals))
	}
	return cmd
}
