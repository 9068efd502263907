package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/gameplan"
	"github.com/postmatch/postmatch/internal/league"
	"github.com/postmatch/postmatch/internal/united"
)

// These tests run the program itself, on leagues of the real games.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"postmatch": main}) }

var games = []game.Game{united.Game{}, gameplan.Game{}}

// name is that of each test's league.
const name = "Sunday"

func eachGame(t *testing.T, test func(*testing.T, game.Game)) {
	for _, g := range games {
		t.Run(g.Name(), func(t *testing.T) {
			t.Parallel()
			test(t, g)
		})
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// office is a folder with a GM's database in it.
type office struct {
	testing.TB
	dir string
}

func newOffice(t testing.TB) office { return office{t, t.TempDir()} }

// founded has a seeded league that is as small as its game allows.
func founded(t testing.TB, g game.Game) office {
	o := newOffice(t)
	args := []string{"new", g.Name(), name, "--seed", "8"}
	if g.Name() == "united" {
		args = append(args, "--rules", o.file("small.toml", "[league]\ndivisions = 1\nclubs = 6\n"))
	}
	o.do(args...)
	return o
}

func (o office) db() string { return filepath.Join(o.dir, "postmatch.db") }

// copyOf is a new office with a copy of a database that nobody has open.
func copyOf(t testing.TB, db string) office {
	data, err := os.ReadFile(db)
	must(t, err)
	o := newOffice(t)
	must(t, os.WriteFile(o.db(), data, 0o600))
	return o
}

func (o office) file(name, text string) string {
	path := filepath.Join(o.dir, name)
	must(o, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (o office) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(o.Context(), program, args...)
	cmd.Dir, cmd.Env = o.dir, []string{"PATH=" + os.Getenv("PATH"), "GORACE=atexit_sleep_ms=0"}
	return cmd
}

// do runs a command that must succeed, and returns what it printed.
func (o office) do(args ...string) string { return o.pipe(nil, args...) }

func (o office) pipe(in io.Reader, args ...string) string {
	o.Helper()
	var complaints bytes.Buffer
	cmd := o.command("postmatch", args...)
	cmd.Stdin, cmd.Stderr = in, &complaints
	out, err := cmd.Output()
	if err != nil {
		o.Fatalf("postmatch %s: %v\n%s%s", strings.Join(args, " "), err, out, &complaints)
	}
	return string(out)
}

// with opens the league for a moment.
func (o office) with(do func(*league.League)) {
	host, err := league.Open(o.Context(), o.db(), games...)
	must(o, err)
	defer func() { must(o, host.Close()) }()
	l, err := host.League(o.Context(), name)
	must(o, err)
	do(l)
}

// sheets returns the first clubs' next orders, as they are pre-filled, and their names.
func (o office) sheets(n int) (sheets, clubs []string) {
	o.with(func(l *league.League) {
		world, err := l.World(o.Context())
		must(o, err)
		for _, club := range world.Clubs()[:n] {
			sheet, err := l.Sheet(o.Context(), club.ID)
			must(o, err)
			sheets, clubs = append(sheets, sheet), append(clubs, club.Name)
		}
	})
	return sheets, clubs
}

// verified fails the test unless the league verifies.
func (o office) verified() (v league.Verification) {
	o.Helper()
	must(o, json.Unmarshal([]byte(o.do("verify", name, "--json")), &v))
	return v
}
