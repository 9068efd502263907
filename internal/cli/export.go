package cli

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/league"
	"github.com/postmatch/postmatch/internal/names"
)

func exportCommand(c *console.Console) *cobra.Command {
	var (
		audit        bool
		season, turn positive
		kind, output string
	)
	cmd := &cobra.Command{
		Use:   "export NAME {-o FILE | --csv KIND | --audit --season N}",
		Short: "Write a whole league, one of its tables as CSV, or a season's audit file",
		Long: `Write a whole league as one file, for "import". It holds the dice secrets,
the passcodes and every club's orders, so it is for the GM alone.

With --csv, write one public table of the season, for a spreadsheet. Every game
has standings, results, fixtures, teams and honours; any other word lists the rest.

With --audit, write a finished season as a JSON file that anyone can check with
"verify". It holds that season's dice secret and nothing that is still private.`,
		Example: `  postmatch export Sunday -o sunday.jsonl.gz
  postmatch export Sunday --csv standings -o standings.csv
  postmatch export Sunday --audit --season 1 -o season1.json`,
		Args: cobra.ExactArgs(1),
	}
	flags := cmd.Flags()
	flags.StringVar(&kind, "csv", "", "write the table of this `KIND`")
	flags.Var(&turn, "turn", "with --csv, as this turn left it, not the last")
	flags.BoolVar(&audit, "audit", false, "write an audit file")
	flags.Var(&season, "season", "with --audit, the finished season")
	outputFlag(cmd, &output)
	cmd.MarkFlagsMutuallyExclusive("csv", "audit")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		switch csv := flags.Changed("csv"); {
		case audit != (season != 0):
			return errors.New("--audit and --season go together; for a table of an earlier season, give --turn")
		case turn != 0 && !csv:
			return errors.New("--turn goes with --csv")
		case !audit && !csv && output == "":
			return errors.New("a whole league needs -o FILE, or -o - for standard output")
		}
		return nil
	}
	cmd.RunE = onLeague(c, func(ctx context.Context, l *league.League, _ []string) (err error) {
		var file []byte
		switch {
		case audit:
			file, err = l.Audit(ctx, int(season))
		case flags.Changed("csv"):
			file, err = tableAsCSV(ctx, l, kind, int(turn))
		default:
			return exportLeague(ctx, c, l, output)
		}
		if err != nil {
			return err
		}
		return c.WriteResult(output, file)
	})
	return cmd
}

func exportLeague(ctx context.Context, c *console.Console, l *league.League, path string) error {
	if err := c.ReplaceResult(path, func(w io.Writer) error { return l.Export(ctx, w) }); err != nil || path == console.Stream {
		return err
	}
	return console.PrintResult(c, map[string]string{"league": l.Name(), "file": path},
		"Exported "+l.Name()+" to "+path+".",
		"It holds the dice secrets, the passcodes and every club's orders: keep it private.")
}

func tableAsCSV(ctx context.Context, l *league.League, kind string, turn int) ([]byte, error) {
	book, err := l.Tables(ctx, turn)
	if err != nil {
		return nil, err
	}
	choices := ""
	for _, sheet := range book {
		if names.Key(sheet.Name) == names.Key(kind) {
			return sheet.CSV()
		}
		choices += "\n  " + sheet.Name
	}
	return nil, console.Usage(errors.New("--csv needs one of:" + choices))
}
