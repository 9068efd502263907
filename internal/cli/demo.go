package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/league"
)

func demoCommand(c *console.Console, plugins []console.Plugin) *cobra.Command {
	return &cobra.Command{
		Use:   "demo",
		Short: "Play a turn of a scratch league and print its report",
		Long: `Play a turn of a scratch league from sample orders, and print its report.
The league is deleted afterwards, and your own database is not touched.`,
		Example: "  postmatch demo",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return demo(cmd.Context(), c, plugins) },
	}
}

func demo(ctx context.Context, c *console.Console, plugins []console.Plugin) (err error) {
	dir, err := os.MkdirTemp("", "postmatch-demo-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	host, err := league.Create(ctx, filepath.Join(dir, "demo.db"), c.Games...)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, host.Close()) }()

	for _, p := range plugins {
		if p.Demo == nil {
			continue
		}
		if err := p.Demo(ctx, c, host); err != nil {
			return err
		}
	}
	return nil
}
