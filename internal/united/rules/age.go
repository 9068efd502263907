package rules

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/names"
)

// Age counts a player's seasons from I (F.3.1).
type Age int

// The ages before and at a first full season.
const (
	Schoolboy Age = iota - 1
	Apprentice
	AgeI
)

// oldest is the highest age that can be typed. Anything above is in years.
const oldest = 15

// ParseAge reads an age as "II", "2", "apprentice" or "schoolboy".
func ParseAge(word string) (Age, error) {
	switch names.Key(word) {
	case "schoolboy", "sb", "sby", "s":
		return Schoolboy, nil
	case "apprentice", "app", "appr", "a", "0":
		return Apprentice, nil
	}
	if n, ok := ParseNumeral(word); ok && n >= 1 && n <= oldest {
		return Age(n), nil
	}
	return 0, fmt.Errorf("%q is not an age: write the player's season, as II or 2, or apprentice or schoolboy", word)
}

func (a Age) String() string {
	switch a {
	case Schoolboy:
		return "schoolboy"
	case Apprentice:
		return "apprentice"
	}
	return Roman(int(a))
}

// MarshalText writes the age as String does.
func (a Age) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads what MarshalText wrote, however old the player has grown.
func (a *Age) UnmarshalText(text []byte) (err error) {
	if n, ok := ParseNumeral(string(text)); ok {
		*a = Age(n)
		return nil
	}
	*a, err = ParseAge(string(text))
	return err
}

var romanUnits = [...]string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}

// Roman writes a small number as the rulebook does.
func Roman(n int) string { return strings.Repeat("X", n/10) + romanUnits[n%10] }

// ParseNumeral reads a whole number in digits or as Roman writes it.
func ParseNumeral(word string) (int, bool) {
	word = strings.ToUpper(strings.TrimSpace(word))
	units := strings.TrimLeft(word, "X")
	for n, unit := range romanUnits {
		if unit == units && word != "" {
			return 10*(len(word)-len(units)) + n, true
		}
	}
	n, err := strconv.ParseUint(word, 10, 16)
	return int(n), err == nil
}
