package cli

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/game/gametest"
	"github.com/postmatch/postmatch/internal/league"
)

func TestDemoLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("TMPDIR", dir)
	plugin := toy
	plugin.Demo = func(ctx context.Context, c *console.Console, host *league.Host) error {
		g := gametest.Game{}
		draft, err := league.Charter{Name: "Scratch", Game: g, Founder: g.Founder("")}.Draft()
		if err != nil {
			return err
		}
		l, err := host.Found(ctx, draft)
		if err != nil {
			return err
		}
		return c.Print(l.Name())
	}
	var out strings.Builder
	code := run(t.Context(), &console.Console{Out: &out, Err: &out}, []console.Plugin{plugin}, []string{"demo"})
	if code != 0 || out.String() != "Scratch\n" {
		t.Errorf("exit code %d, output %q", code, out.String())
	}
	if left, err := os.ReadDir(dir); err != nil || len(left) > 0 {
		t.Errorf("left %v, %v", left, err)
	}
}
