package cli

import (
	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
)

func serveCommand(_ *console.Console, _ []console.Plugin) *cobra.Command {
	return &cobra.Command{Use: "serve", Hidden: true}
}
