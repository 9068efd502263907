package league

import (
	"bytes"
	"strings"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/names"
)

// passcodeAlphabet leaves out the characters that are taken for one another.
const passcodeAlphabet = "abcdefghjkmnpqrstuvwxyz23456789"

// newPasscode returns three groups of four characters: about 59 random bits.
func newPasscode() string {
	stream := dice.NewSecret().Stream("passcode")
	code := []byte("xxxx-xxxx-xxxx")
	for i, c := range code {
		if c != '-' {
			code[i] = dice.Pick(stream, []byte(passcodeAlphabet))
		}
	}
	return string(code)
}

// blankPasscodes empties every Passcode line, and stars out the league's
// passcodes wherever else they appear. No line changes its number.
func blankPasscodes(text string, passcodes map[game.ClubID]string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if colon := strings.IndexAny(line, ":：="); colon >= 0 && names.Key(line[:colon]) == "passcode" {
			lines[i] = line[:colon] + ":"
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
	return string(blanked)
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
