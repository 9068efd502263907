package gameplancli

import (
	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/gameplan"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
	"github.com/postmatch/postmatch/internal/gameplan/season"
)

func newCommand(c *console.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gameplan NAME",
		Short: "Found a Gameplan league",
		Long: `Found a Gameplan league at week 1. Each team has an invented roster and a
gameplan of the computer's, which a coach who takes it over may keep.`,
		Example: `  postmatch new gameplan Gridiron
  postmatch new gameplan Gridiron --teams 32 --rules house.toml --preseason`,
	}
	var charter gameplan.Charter
	cmd.Flags().IntVar(&charter.Teams, "teams", 24, "have `N` teams: 24, 30 or 32")
	cmd.Flags().BoolVar(&charter.PreSeason, "preseason", false, "begin with a turn in which coaches pick their rosters")
	return c.Founding(cmd, gameplan.Game{}, func(file console.RulesFile) (_ game.Founder, err error) {
		if _, err := season.Align(charter.Teams); err != nil {
			return nil, console.Usage(err)
		}
		charter.Rules, err = console.LoadRules(file, rules.Load)
		return charter.Found, err
	})
}
