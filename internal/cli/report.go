package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/league"
)

type renderer func(game.Page) ([]byte, error)

var renderers = map[string]renderer{
	"text": func(p game.Page) ([]byte, error) { return []byte(document.Text(p.Document())), nil },
	"json": console.EncodeJSON[game.Page],
	"html": func(p game.Page) ([]byte, error) {
		page, err := document.HTML(p.Document())
		return []byte(page), err
	},
}

type reportOptions struct {
	turn           positive
	club           clubFlag
	gm             bool
	format, output string
}

func reportCommand(c *console.Console) *cobra.Command {
	o := reportOptions{turn: league.LastTurn}
	cmd := &cobra.Command{
		Use:   "report NAME",
		Short: "Print a turn's report",
		Long: `Print the public report of the last turn, or a club's, or the GM's.
Turns count from 1 through the league's whole life.`,
		Example: `  postmatch report Sunday
  postmatch report Sunday --club Ashby --format html -o ashby.html
  postmatch report Sunday --turn 3 --gm`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if c.JSON {
				if cmd.Flags().Changed("format") && o.format != "json" {
					return console.Usage(errors.New("--json and --format ask for different formats"))
				}
				o.format = "json"
			}
			return o.report(cmd.Context(), c, args[0])
		},
	}
	cmd.Flags().Var(&o.turn, "turn", "report this turn, not the last")
	cmd.Flags().Var(&o.club, "club", "this club's private report")
	cmd.Flags().BoolVar(&o.gm, "gm", false, "the GM's report, which hides nothing")
	cmd.Flags().StringVar(&o.format, "format", "text", "the `FORMAT`: text, html or json")
	outputFlag(cmd, &o.output)
	cmd.MarkFlagsMutuallyExclusive("club", "gm")
	return cmd
}

func (o *reportOptions) report(ctx context.Context, c *console.Console, name string) error {
	render, err := rendererOf(o.format)
	if err != nil {
		return err
	}
	l, err := c.League(ctx, name)
	if err != nil {
		return err
	}
	reader, err := o.club.reader(ctx, l, game.Reader{GM: o.gm})
	if err != nil {
		return err
	}
	edition, err := l.Edition(ctx, int(o.turn))
	if err != nil {
		return err
	}
	report, err := render(edition.For(reader))
	if err != nil {
		return err
	}
	return c.WriteResult(o.output, report)
}

func rendererOf(format string) (renderer, error) {
	if render, ok := renderers[format]; ok {
		return render, nil
	}
	if format == "docx" || format == "pdf" {
		return nil, fmt.Errorf("this release cannot write %s: use --format html, which prints well", format)
	}
	return nil, console.Usage(fmt.Errorf("there is no format %q: choose text, html or json", format))
}
