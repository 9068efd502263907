package names

import (
	"fmt"
	"strings"
)

// Unclear says why a typed name means no single club or player.
type Unclear struct {
	Message string
	// Hint offers the likely names. It is empty if none is close.
	Hint string
}

func (u *Unclear) Error() string { return strings.TrimSuffix(u.Message+". "+u.Hint, ". ") }

// Resolve returns the index of the one name that typed means. The kind, such
// as "club", words the complaint if there is no such name or several.
func Resolve(kind, typed string, all []string) (int, *Unclear) {
	found := Find(typed, all)
	switch len(found) {
	case 1:
		return found[0], nil
	case 0:
		unclear := &Unclear{Message: fmt.Sprintf("there is no %s called %q", kind, typed)}
		if nearest, ok := Nearest(typed, all); ok {
			unclear.Hint = "Did you mean " + nearest + "?"
		}
		return 0, unclear
	}
	meant := make([]string, len(found))
	for i, index := range found {
		meant[i] = all[index]
	}
	return 0, &Unclear{
		Message: fmt.Sprintf("%q could be %s", typed, strings.Join(meant, " or ")),
		Hint:    "Write the name in full.",
	}
}
