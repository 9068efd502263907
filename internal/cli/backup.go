package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
)

func backupCommand(c *console.Console) *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the whole database to a new file, even while the server runs",
		Long: `Copy every league, as it stands at one moment, to a new SQLite file. That is so
for a PostgreSQL database too. To use the copy, name it with --db.

It holds the dice secrets, passcodes and all orders, so keep it private.`,
		Example: "  postmatch backup leagues-2030-01-25.db",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			path := args[0]
			if path == "" || path == console.Stream {
				return console.Usage(errors.New("a backup needs the name of a file"))
			}
			host, err := c.Host(cmd.Context())
			if err != nil {
				return err
			}
			if err := host.Backup(cmd.Context(), path); err != nil {
				return err
			}
			return console.PrintResult(c, map[string]string{"file": path}, "Copied the database to "+path+".")
		},
	}
}
