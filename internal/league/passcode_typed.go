package league

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/names"
)

const (
	passcodeGroup = `([` + passcodeAlphabet + `]{4})`
	passcodeDash  = `[-\p{Pd}−]`
	passcodeGap   = `[-\p{Pd}−\s\pZ]{0,3}`
	// mostPasscodes is how many are tried from one text.
	mostPasscodes = 50
)

// typedPasscode finds one as it is printed or, after its label, however it is spaced.
var typedPasscode = regexp.MustCompile(`(?i)pass ?(?:code|word)(?: is)?[^\pL\d]{0,12}` + passcodeGroup + passcodeGap + passcodeGroup + passcodeGap + passcodeGroup +
	`|` + passcodeGroup + passcodeDash + passcodeGroup + passcodeDash + passcodeGroup + `(?:[^-\pL\d]|$)`)

// passcodeOf gives a match of typedPasscode its printed form.
func passcodeOf(match []string) string {
	groups := slices.DeleteFunc(slices.Clone(match[1:]), func(group string) bool { return group == "" })
	return strings.ToLower(strings.Join(groups, "-"))
}

// passcodesIn lists what may be passcodes, in their order in the text.
func passcodesIn(text string) []string {
	var found []string
	for _, match := range typedPasscode.FindAllStringSubmatch(text, mostPasscodes) {
		if passcode := passcodeOf(match); !slices.Contains(found, passcode) {
			found = append(found, passcode)
		}
	}
	return found
}

// blankPasscodes empties every Passcode line, and stars out the league's
// passcodes wherever else they appear. No line changes its number.
func blankPasscodes(text string, passcodes map[game.ClubID]string) string {
	return blank(text, slices.Collect(maps.Values(passcodes)))
}

var passcodeLabels = []string{"passcode", "password", "newpasscode", "newpassword", "mypasscode", "changepasscode"}

func blank(text string, passcodes []string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if colon := strings.IndexAny(line, ":：="); colon >= 0 && slices.Contains(passcodeLabels, names.Key(line[:colon])) {
			lines[i] = line[:colon] + ":"
		} else if slices.Contains(passcodes, strings.ToLower(strings.TrimSpace(line))) {
			lines[i] = ""
		}
	}
	blanked := []byte(strings.Join(lines, "\n"))
	lower := lowerASCII(blanked)
	for _, passcode := range passcodes {
		for _, between := range []string{"-", " ", ""} {
			typed := []byte(strings.ReplaceAll(passcode, "-", between))
			for rest := lower; bytes.Contains(rest, typed); {
				_, rest, _ = bytes.Cut(rest, typed)
				copy(blanked[len(lower)-len(rest)-len(typed):], strings.Repeat("*", len(typed)))
			}
		}
	}
	return typedPasscode.ReplaceAllStringFunc(string(blanked), func(typed string) string {
		if match := typedPasscode.FindStringSubmatch(typed); match != nil && slices.Contains(passcodes, passcodeOf(match)) {
			return "****" + strings.Repeat("\n", strings.Count(typed, "\n"))
		}
		return typed
	})
}

// lowerASCII, unlike bytes.ToLower, leaves every byte in its place.
func lowerASCII(text []byte) []byte {
	lower := bytes.Clone(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] = c - 'A' + 'a'
		}
	}
	return lower
}
