package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/lists"
)

// completeNames has the shell complete leagues and clubs for a command and all
// below it: wherever its usage line says NAME or CLUB, and in --league and --club.
func completeNames(c *console.Console, cmd *cobra.Command) {
	if cmd.Name() == "new" { // its NAME is not yet a league's
		return
	}
	leagues, clubs := completer(c, leagueNames), completer(c, clubNames)
	if usage := strings.Fields(cmd.Use)[1:]; len(usage) > 0 && strings.HasPrefix(usage[0], "NAME") {
		cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			switch {
			case len(args) == 0:
				found, directive := leagues(cmd, args, typed)
				if strings.Contains(usage[0], "FILE") {
					directive = cobra.ShellCompDirectiveDefault
				}
				return found, directive
			case slices.Index(usage, "CLUB") == 1 && len(args) == 1:
				return clubs(cmd, args, typed)
			}
			return nil, cobra.ShellCompDirectiveDefault
		}
	}
	for flag, complete := range map[string]cobra.CompletionFunc{"league": leagues, "club": clubs} {
		if cmd.Flags().Lookup(flag) != nil {
			cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, complete))
		}
	}
	for _, sub := range cmd.Commands() {
		completeNames(c, sub)
	}
}

// completer offers the names that begin as typed. A shell has nowhere to show
// an error, so one only means that there are none.
func completer(c *console.Console, list func(context.Context, *console.Console, []string) ([]string, error)) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if !cmd.Flags().Changed("db") {
			c.DB = "" // it was chosen before --settings had been read
		}
		names, _ := list(cmd.Context(), c, args)
		typed = strings.ToLower(strings.ReplaceAll(strings.TrimLeft(typed, `"'`), `\`, ""))
		return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(strings.ToLower(name), typed) }),
			cobra.ShellCompDirectiveNoFileComp
	}
}

func leagueNames(ctx context.Context, c *console.Console, _ []string) ([]string, error) {
	host, err := c.Host(ctx)
	if err != nil {
		return nil, err
	}
	return host.Names(ctx)
}

// clubNames lists the clubs of the league that is the first argument.
func clubNames(ctx context.Context, c *console.Console, args []string) ([]string, error) {
	if len(args) == 0 {
		return nil, nil
	}
	l, err := c.League(ctx, args[0])
	if err != nil {
		return nil, err
	}
	world, err := l.World(ctx)
	if err != nil {
		return nil, err
	}
	return lists.Map(world.Clubs(), func(club game.Club) string { return club.Name }), nil
}
