package cli

import (
	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
)

func deadlinesCommand(_ *console.Console) *cobra.Command {
	return &cobra.Command{Use: "deadlines", Hidden: true}
}
