package cli

import (
	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
)

func formCommand(_ *console.Console) *cobra.Command {
	return &cobra.Command{Use: "form", Hidden: true}
}
