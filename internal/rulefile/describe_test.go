package rulefile

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDescribeSetsALeaguesValuesBesideTheDefaultsAndTheirNotes(t *testing.T) {
	got, err := Describe(`# About the file.

[shots] # D
# Above.
wide = 0.3 # beside
stops = [
  1, # not a note
  2,
]
[[week]] # 1
cup = true
[traits."Old hand"]
age = 1.0
`, `[shots]
stops = [1, 2]
wide = 0.5
[[week]]
cup = false
[[week]]
cup = true
unused = 0
[traits.'Old hand']
age = 1
`)
	want := []Entry{
		{"shots", "wide", "0.5", "0.3", "D Above. beside"},
		{"shots", "stops", "1, 2", "1, 2", ""},
		{"week 1", "cup", "false", "true", ""},
		{"traits.Old hand", "age", "1", "1", ""},
		{"week 2", "cup", "true", "", ""},
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
}
