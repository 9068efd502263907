package ruling

import (
	"fmt"
	"strings"

	"github.com/postmatch/postmatch/internal/names"
)

func isNone(text string) bool { return text == "" || strings.EqualFold(text, "none") }

// oneOf returns the entry of the rules that a typed name means.
func oneOf(kind, typed string, all []string) (string, error) {
	i, unclear := names.Resolve(kind, typed, all)
	if unclear != nil {
		return "", fmt.Errorf("%s; the rules have %s", unclear.Message, strings.Join(all, ", "))
	}
	return all[i], nil
}
