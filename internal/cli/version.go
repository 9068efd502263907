package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
)

// release is set by scripts/release. Other builds have the version that Go gives them.
var release string

type versions struct {
	Version  string `json:"version"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
	// Engines has the version of each game's rules of play.
	Engines map[string]int `json:"engines"`
}

func versionCommand(c *console.Console) *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version of the program, and of each game's engine",
		Long: `Print the version of the program, and of each game's engine.
"verify" can replay only the turns that the same engine played.`,
		Example: "  postmatch version\n  postmatch version --json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			v := versions{version(), runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH, map[string]int{}}
			lines := []string{fmt.Sprintf("postmatch %s (%s, %s)", v.Version, v.Go, v.Platform)}
			for _, g := range c.Games {
				v.Engines[g.Name()] = g.Engine()
				lines = append(lines, fmt.Sprintf("%s engine %d", g.Name(), g.Engine()))
			}
			return console.PrintResult(c, v, lines...)
		},
	}
}

func version() string {
	built := ""
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		built = info.Main.Version
	}
	return cmp.Or(release, built, "unreleased")
}
