package cli

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/league"
)

const (
	defaultBaseURL = "http://127.0.0.1:8080"
	timeLayout     = "2 Jan 2006 15:04 MST"
	noSiteYet      = "This release has no web site, so nothing accepts the link yet."
)

func personFlags(cmd *cobra.Command, person *league.Person) {
	cmd.Flags().StringVar(&person.Name, "name", "", "the person's name, as `TEXT`")
	cmd.Flags().StringVar(&person.Email, "email", "", "the e-mail `ADDRESS` that identifies the person")
	require(cmd, "name", "email")
}

func printMembers(c *console.Console, key string, members []league.Member, none string) error {
	table := document.Table{Columns: []document.Column{{Title: "Name"}, {Title: "E-mail"}}}
	if len(members) > 0 && members[0].Club != "" {
		table.Columns = append(table.Columns, document.Column{Title: "Club"})
	}
	for _, m := range members {
		table.Add([]string{m.Name, m.Email, m.Club}[:len(table.Columns)]...)
	}
	text := cmp.Or(document.TextBlocks([]document.Block{table}), none)
	return console.PrintResult(c, map[string][]league.Member{key: members}, text)
}

// linkCommand completes a command that prints a sign-in link.
func linkCommand(c *console.Console, cmd *cobra.Command, issue func(context.Context, *league.League, []string) (league.SignIn, error)) *cobra.Command {
	cmd.Long = cmd.Short + ". It lasts for a week.\n" + noSiteYet
	baseURL := cmd.Flags().String("base-url", cmp.Or(os.Getenv("POSTMATCH_BASE_URL"), defaultBaseURL),
		"the site's `URL`, or set POSTMATCH_BASE_URL")
	var base *url.URL
	cmd.PreRunE = func(*cobra.Command, []string) (err error) {
		base, err = url.Parse(*baseURL)
		if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
			return fmt.Errorf("the base URL must be like %s, not %q", defaultBaseURL, *baseURL)
		}
		return nil
	}
	cmd.RunE = onLeague(c, func(ctx context.Context, l *league.League, args []string) error {
		s, err := issue(ctx, l, args)
		if err != nil {
			return err
		}
		link := struct {
			league.Member
			Link    string    `json:"link"`
			Expires time.Time `json:"expires"`
		}{s.Member, base.JoinPath("signin", s.Token).String(), s.Expires}
		c.Tell(fmt.Sprintf("For %s alone, until %s.", s.Name, s.Expires.Format(timeLayout)), noSiteYet)
		return console.PrintResult(c, link, link.Link)
	})
	return cmd
}
