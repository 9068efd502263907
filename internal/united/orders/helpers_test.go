package orders

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/postmatch/postmatch/internal/game"
)

// TestMain seeds the properties, unless -rapid.seed is given.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

var ashby = Known{
	Squad: []string{
		"Tom Reilly", "Ivan Petrov", "Sam Okafor", "Dan O'Neill", "Luis Peña", "Ravi Shah", "Ben Carter",
		"Olly Finch", "Max Weber", "Jon Smith-Rowe", "Leo Marsh", "Ned Foster", "Jan van Dijk",
	},
	Clubs:  []string{"Ashby Rovers", "Brindle Town", "Elmstead", "Jarrow Park", "Norbury Town"},
	Others: func(string) []string { return []string{"Jay Pike", "Ivan Lendl"} },
}

func readFile(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func sample(tb testing.TB) string { return readFile(tb, "../../../examples/united/orders.txt") }

// brief lists problems by line, as in "error 3, warning 5".
func brief(problems game.Problems) string {
	var all []string
	for _, p := range problems.Sorted() {
		all = append(all, fmt.Sprint(p.Severity, " ", p.Line))
	}
	return strings.Join(all, ", ")
}

// example is what a manager types, how it is printed (without blank lines), and its problems.
type example struct{ typed, printed, problems string }

func check(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		got := Parse(e.typed, ashby)
		if diff := cmp.Diff(e.printed, compact(got.String())); diff != "" || brief(got.Problems) != e.problems {
			t.Errorf("%q\nis read as %q\nwant       %q\nwant problems %q, got:\n%s", e.typed, compact(got.String()), e.printed, e.problems, got.Problems.In(""))
		}
	}
}

func compact(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\n\n", "\n")) }

// spellings checks that the printed form, and each other, reads as it with no problem.
func spellings(t *testing.T, printed string, others ...string) {
	t.Helper()
	for _, typed := range append(others, printed) {
		check(t, []example{{typed, printed, ""}})
	}
}

// refused checks that a line, below the header, is one error that says why.
func refused(t *testing.T, whys map[string]string) {
	t.Helper()
	for typed, why := range whys {
		got := Parse("Session: 1\n"+typed, ashby)
		if brief(got.Problems) != "error 2" || !strings.Contains(got.Problems.In(""), why) || len(got.List)+len(got.Sides) > 0 {
			t.Errorf("%q: want an error with %q, got:\n%s%s", typed, why, got.String(), got.Problems.In(""))
		}
	}
}

// wrap breaks long lines at spaces, as a mail program does, and indents what it moves down.
func wrap(text string, width int, indent string) string {
	var b strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		for utf8.RuneCountInString(line) > width {
			i := strings.LastIndex(string([]rune(line)[:width+1]), " ")
			if i <= len(indent) {
				break
			}
			b.WriteString(strings.TrimRight(line[:i], " ") + "\n")
			line = indent + strings.TrimLeft(line[i:], " ")
		}
		b.WriteString(line + "\n")
	}
	return b.String()
}
