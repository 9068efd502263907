package cli

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
)

func TestEveryCommandsHelpHasAnExampleWithFlagsThatExist(t *testing.T) {
	root := rootCommand(&console.Console{}, plugins)
	call, flag := regexp.MustCompile(`postmatch ([^|<>#\n]*)`), regexp.MustCompile(`(?:^| )--([a-z-]+)`)
	var check func(*cobra.Command)
	check = func(cmd *cobra.Command) {
		for _, sub := range cmd.Commands() {
			check(sub)
		}
		if cmd.Hidden || cmd.Name() == toy.Game.Name() {
			return
		}
		if cmd.Short == "" || !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%q needs a summary and an example of its use", cmd.CommandPath())
		}
		for _, example := range call.FindAllStringSubmatch(cmd.Example, -1) {
			called, _, err := root.Find(strings.Fields(example[1]))
			if err != nil {
				t.Errorf("%s: %v", example[0], err)
				continue
			}
			for _, used := range flag.FindAllStringSubmatch(example[1], -1) {
				if called.Flag(used[1]) == nil {
					t.Errorf("%s: there is no flag --%s", example[0], used[1])
				}
			}
		}
	}
	check(root)
}
