package rulefile

import (
	"errors"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/limit"
)

func TestEndlessKeysAreRefusedButRuledCommentsAreNot(t *testing.T) {
	var r struct{ Wide int }
	if err := Over(&r, strings.Repeat("a = 1\n", limit.RuleKeys.Most+1), nil); !errors.Is(err, limit.Error{Limit: limit.RuleKeys}) {
		t.Errorf("got %v", err)
	}
	if err := Over(&r, "# "+strings.Repeat("=", limit.RuleKeys.Most)+"\nwide = 3\n", nil); err != nil || r.Wide != 3 {
		t.Errorf("got %+v and %v", r, err)
	}
}
