package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

// lendExamples gives a group of commands that has no examples of its own the
// first of each of its commands.
func lendExamples(cmd *cobra.Command) {
	var lent []string
	for _, sub := range cmd.Commands() {
		lendExamples(sub)
		if first, _, _ := strings.Cut(sub.Example, "\n"); first != "" && !strings.HasSuffix(first, `\`) {
			lent = append(lent, first)
		}
	}
	if cmd.Example == "" {
		cmd.Example = strings.Join(lent, "\n")
	}
}
