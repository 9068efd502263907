package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/lists"
)

func rulesCommand(c *console.Console) *cobra.Command {
	var leagueName string
	games := lists.Map(c.Games, game.Game.Name)
	cmd := &cobra.Command{
		Use:   "rules GAME | --league NAME",
		Short: "Print a game's default rules file, or a league's own",
		Long: `Print a game's default rules file, or a league's own full copy.
A file given to "new --rules" needs only the keys that differ.`,
		Example: `  postmatch rules united > house.toml
  postmatch rules --league Sunday`,
		ValidArgs: games,
		Args:      cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if (leagueName == "") == (len(args) == 0) {
				return console.Usage(errors.New("name either a game or, with --league, a league"))
			}
			if leagueName != "" {
				return leagueRules(cmd.Context(), c, leagueName)
			}
			g, ok := gameNamed(c, args[0])
			if !ok {
				return console.Usage(fmt.Errorf("there is no game %q: choose from %s", args[0], strings.Join(games, ", ")))
			}
			return printRules(c, g, g.DefaultRules())
		},
	}
	cmd.Flags().StringVar(&leagueName, "league", "", "print the rules of the league called `NAME`")
	return cmd
}

func leagueRules(ctx context.Context, c *console.Console, name string) error {
	l, err := c.League(ctx, name)
	if err != nil {
		return err
	}
	rules, err := l.Rules(ctx)
	if err != nil {
		return err
	}
	return printRules(c, l.Game(), rules)
}

func printRules(c *console.Console, g game.Game, rules string) error {
	return console.PrintResult(c, map[string]string{"game": g.Name(), "rules": rules}, rules)
}
