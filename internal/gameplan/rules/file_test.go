package rules_test

import (
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

func TestAFileNeedsOnlyTheKeysThatDiffer(t *testing.T) {
	r, err := rules.Load("[kicks]\nonside = 1\n[[foul]]\nname = 'clipping'\nby = 'offence'\nwhen = 'run'")
	if err != nil {
		t.Fatal(err)
	}
	if r.Kicks.Onside != 1 || r.Kicks.Punt != rules.Default().Kicks.Punt || len(r.Fouls) != 1 || r.Fouls[0].Yards != 0 {
		t.Errorf("%+v", r)
	}
}

func TestAWrongFileNamesItsFault(t *testing.T) {
	for file, want := range map[string]string{
		"[run]\nstuffed = 10001":                          "run.stuffed must be from 0 to 10000, not 10001",
		"[run]\nstuffed = 0.25":                           "a whole number of ten-thousandths",
		"[run]\nstufed = 1":                               "stufed",
		"[kicks]\nfield_goal = []":                        "at least one entry",
		"[kicks]\nfield_goal = [-1]":                      "kicks.field_goal must be from 0",
		"[[foul]]\nname = 'x'\nby = 'them'\nwhen = 'run'": `the foul "x" needs`,
		"[[foul]]\nname = 'x'\nby = 'offence'\nwhen = 'before'\nchance = 9000": "may add up to 5000",
	} {
		if _, err := rules.Load(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}
