package limit

import (
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheManualHasEveryLimitAndNoOther(t *testing.T) {
	manual, err := os.ReadFile("../../docs/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	var want []string
	for _, l := range stated {
		want = append(want, "| "+l.scope+" | "+l.String()+" |")
	}
	got := regexp.MustCompile(`(?m)^\|.*\| \d.*\|`).FindAllString(string(manual), -1)
	slices.Sort(want)
	slices.Sort(got)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// endless counts the bytes that are taken from it.
type endless int

func (e *endless) Read(p []byte) (int, error) {
	*e += endless(len(p))
	return len(p), nil
}

func TestReadStopsOneBytePastTheLimit(t *testing.T) {
	var taken endless
	if _, err := Text.Read(&taken); !errors.Is(err, Error{Text}) || int(taken) != Text.Most+1 {
		t.Errorf("got %v after %d bytes", err, taken)
	}
	if data, err := Text.Read(strings.NewReader(strings.Repeat("x", Text.Most))); err != nil || len(data) != Text.Most {
		t.Errorf("got %d bytes and %v", len(data), err)
	}
}

func TestCharactersAreNotBytes(t *testing.T) {
	name := strings.Repeat("é", Name.Most)
	if Name.CheckText(name) != nil || Name.CheckText(name+"e") == nil {
		t.Error("a name is not measured in characters")
	}
}
