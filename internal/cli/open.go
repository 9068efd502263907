package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/league"
)

// leagueRun is the work of a command whose first argument names a league. It
// is given the other arguments.
type leagueRun func(ctx context.Context, l *league.League, args []string) error

func onLeague(c *console.Console, do leagueRun) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		l, err := c.League(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		return do(cmd.Context(), l, args[1:])
	}
}

// onHost is onLeague for a command that is about no one league.
func onHost(open func(context.Context) (*league.Host, error), do func(context.Context, *league.Host, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		host, err := open(cmd.Context())
		if err != nil {
			return err
		}
		return do(cmd.Context(), host, args)
	}
}
