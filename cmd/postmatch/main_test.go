package main

import (
	"bytes"
	"compress/gzip"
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
	"github.com/postmatch/postmatch/internal/store/storetest"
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

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// office is a GM's folder and database.
type office struct {
	testing.TB
	dir, db string
}

func newOffice(t testing.TB) office {
	dir := t.TempDir()
	return office{t, dir, filepath.Join(dir, "postmatch.db")}
}

// founded has a seeded league that is as small as its game allows.
func founded(t testing.TB, g game.Game) office { return newOffice(t).found(g) }

func (o office) found(g game.Game) office {
	args := []string{"new", g.Name(), name, "--seed", "8"}
	if g.Name() == "united" {
		args = append(args, "--rules", o.file("small.toml", "[league]\ndivisions = 1\nclubs = 6\n"))
	}
	o.do(args...)
	return o
}

// copyOf is a new office with a copy of a database that nobody has open.
func copyOf(t testing.TB, db string) office {
	o := newOffice(t)
	o.file("postmatch.db", readFile(t, db))
	return o
}

func (o office) file(name, text string) string {
	path := filepath.Join(o.dir, name)
	must(o, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (o office) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(o.Context(), program, args...)
	cmd.Dir, cmd.Env = o.dir, []string{"PATH=" + os.Getenv("PATH"), "POSTMATCH_DB=" + o.db, "GORACE=atexit_sleep_ms=0"}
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
	host, err := league.Open(o.Context(), o.db, games...)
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

// played is a league after one turn, for which one club sent orders.
func played(t *testing.T, g game.Game) (o office, club string) {
	o = founded(t, g)
	sheets, clubs := o.sheets(1)
	o.do("submit", name, o.file("orders.txt", sheets[0]))
	o.do("run", name)
	return o, clubs[0]
}

func (o office) ask(query string) (answer string) {
	db := storetest.Raw(o, o.db)
	must(o, db.QueryRow(query).Scan(&answer))
	must(o, db.Close())
	return answer
}

func zip(t testing.TB, text string) []byte {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, err := io.WriteString(w, text)
	must(t, err)
	must(t, w.Close())
	return zipped.Bytes()
}

func unzip(t testing.TB, zipped string) string {
	r, err := gzip.NewReader(strings.NewReader(zipped))
	must(t, err)
	text, err := io.ReadAll(r)
	must(t, err)
	return string(text)
}
