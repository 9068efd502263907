package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/limit"
)

func TestALongListKeepsItsErrorsAndItsCounts(t *testing.T) {
	var all Problems
	for line := 1; line <= 3000; line++ {
		all.Warn(line, "", "odd", "")
	}
	all.Fail(3001, "", "wrong", "")
	once := all.Sorted()
	if len(once) != limit.Problems.Most+1 || once.Errors() != 1 || once.Warnings() != 3000 || !strings.Contains(once.In(""), "3001: error: wrong") {
		t.Errorf("got:\n%s", once.In(""))
	}
	twice := slices.Concat(once, once).Sorted()
	if len(twice) != len(once) || twice.Errors() != 2 || !strings.HasSuffix(twice[len(twice)-1].Message, "of 6,002") {
		t.Errorf("got:\n%s", twice.In(""))
	}
}
