package cli

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestDeadlines has a script of its own, since it needs a date three days off.
func TestDeadlines(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "deadlines"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("SOON", time.Now().AddDate(0, 0, 3).Format(time.DateOnly))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}
