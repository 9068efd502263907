package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/store/storetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func create(t *testing.T, path string) *DB {
	t.Helper()
	db, err := Create(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func addLeague(t *testing.T, db *DB, name string) LeagueID {
	t.Helper()
	id, err := db.AddLeague(t.Context(), League{Name: name, Game: "toy", Private: dice.Seeded(1)}, func(*Writer) error { return nil })
	must(t, err)
	return id
}

func scratch(t *testing.T) (*DB, LeagueID) {
	t.Helper()
	db := create(t, storetest.Source(t))
	return db, addLeague(t, db, "Sunday")
}

func TestCreateMakesPrivateFilesAtAnAwkwardPath(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither such names nor such modes")
	}
	t.Chdir(t.TempDir())
	const name = "my league?mode=ro#1%41.db"
	addLeague(t, create(t, name), "Sunday")
	files, err := os.ReadDir(".")
	must(t, err)
	for _, file := range files {
		info, err := file.Info()
		must(t, err)
		if !strings.HasPrefix(file.Name(), name) || info.Mode().Perm() != 0o600 {
			t.Errorf("made %s with mode %v", file.Name(), info.Mode())
		}
	}
	if l, err := create(t, name).League(t.Context(), " SUN day"); err != nil || l.Private != dice.Seeded(1) {
		t.Errorf("opened again, found %+v, %v", l, err)
	}
}

func TestOpenCreatesNothing(t *testing.T) {
	path := storetest.Source(t)
	if _, err := Open(t.Context(), path); !errors.Is(err, ErrNoDatabase) {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("the file was made")
	}
}

func TestAFileThatIsNoDatabaseIsLeftAlone(t *testing.T) {
	path, text := filepath.Join(t.TempDir(), "orders.txt"), strings.Repeat("Club: Ashby\n", 50)
	must(t, os.WriteFile(path, []byte(text), 0o600))
	if _, err := Create(t.Context(), path); err == nil || !strings.Contains(err.Error(), "not a database") {
		t.Errorf("got %v", err)
	}
	if after, _ := os.ReadFile(path); string(after) != text {
		t.Error("the file was changed")
	}
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	path := storetest.Source(t)
	_, err := create(t, path).writer.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
	must(t, err)
	if _, err := Open(t.Context(), path); !errors.Is(err, ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestWritesAreDurable(t *testing.T) {
	db := create(t, filepath.Join(t.TempDir(), "test.db"))
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1"} {
		var got string
		must(t, db.writer.QueryRow("PRAGMA "+pragma).Scan(&got))
		if got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
}
