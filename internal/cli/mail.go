package cli

import (
	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
)

func mailCommand(_ *console.Console) *cobra.Command {
	return &cobra.Command{Use: "mail", Hidden: true}
}
