package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/game/gametest"
)

var toy = console.Plugin{
	Game: gametest.Game{},
	New: func(c *console.Console) *cobra.Command {
		g := gametest.Game{}
		return c.Founding(&cobra.Command{Use: "toy NAME"}, g, func(rules console.RulesFile) (game.Founder, error) {
			_, text, err := rules()
			return g.Founder(text), err
		})
	},
}

func TestMain(m *testing.M) {
	plugins = append(plugins, toy)
	testscript.Main(m, map[string]func(){"postmatch": func() { os.Exit(Main()) }})
}

func TestScripts(t *testing.T) {
	examples, err := filepath.Abs(filepath.Join("..", "..", "examples"))
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLES", examples)
			env.Setenv("GORACE", "atexit_sleep_ms=0") // or each command takes a second more under -race
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs a program and checks its exit code, as in "exits 2 postmatch x".
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM [ARG...]")
	}
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, want %s", code, args[0])
	}
}
