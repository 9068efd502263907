package console

import "strings"

// Command is a postmatch command about a league, as it could be typed next.
// The rest is printed as it is, so a name in it needs Quote.
func Command(verb, league string, rest ...string) string {
	return strings.Join(append([]string{"postmatch", verb, Quote(league)}, rest...), " ")
}

// Quote makes a name one word for a shell. Windows knows only double quotes,
// so they are used unless a Unix shell would expand something between them.
func Quote(name string) string {
	switch {
	case strings.ContainsAny(name, "\"`$!\\"):
		return "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
	case strings.ContainsAny(name, " '&|;<>()*?[]{}#~^,@"):
		return `"` + name + `"`
	}
	return name
}
