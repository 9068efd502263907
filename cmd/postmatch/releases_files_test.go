package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A release's files folder has one of each kind of file that users keep.
var fileCalls = []string{
	"new united Squads --squads squads.csv --rules united.toml", "check Squads orders.txt",
	"new united Moved --from workbook.xlsx",
	"united check team.sheet", "verify audit.json",
	"new gameplan Gridiron --rules gameplan.toml", "gameplan init initial.form", "gameplan alter team.plan alterations.form",
	"status Moved --settings settings.toml",
}

func TestReleasesFilesAreStillRead(t *testing.T) {
	eachRelease(t, func(t *testing.T, folder string) {
		o := newOffice(t)
		o.dir = filepath.Join(folder, "files")
		for _, call := range fileCalls {
			o.do(strings.Fields(call)...)
		}
	})
}

func writeFiles(t *testing.T, folder string) {
	o := founded(t, games[0])
	o.do("run", name, "--turns", "5")
	workbook := filepath.Join(o.dir, "workbook.xlsx")
	o.do("united", "workbook", name, "-o", workbook)
	o.do("run", name, "--turns", "10") // past the end of the season
	files := map[string]string{
		"audit.json": o.do("export", name, "--audit", "--season", "1"), "united.toml": o.do("rules", "united"), "gameplan.toml": o.do("rules", "gameplan"),
	}
	for file, source := range map[string]string{
		"squads.csv": "united/squads.csv", "orders.txt": "united/orders.txt", "team.sheet": "united/x.sheet",
		"team.plan": "gameplan/initial.plan", "initial.form": "gameplan/initial.form", "alterations.form": "gameplan/alterations.form",
		"settings.toml": "online/postmatch.toml",
	} {
		files[file] = readFile(t, filepath.Join("../../examples", source))
	}
	files["workbook.xlsx"] = readFile(t, workbook)
	must(t, os.MkdirAll(filepath.Join(folder, "files"), 0o755))
	for file, text := range files {
		must(t, os.WriteFile(filepath.Join(folder, "files", file), []byte(text), 0o644))
	}
}
