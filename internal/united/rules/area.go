package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/lists"
	"github.com/postmatch/postmatch/internal/names"
)

// Area is a part of the side, and the position of those who play there (B.1).
type Area int

// The areas, from the back.
const (
	GK Area = iota
	SW
	DF
	MF
	FW
)

// Areas lists every area, and Lines those whose men are added up (C.3.2).
var (
	Areas = []Area{GK, SW, DF, MF, FW}
	Lines = []Area{DF, MF, FW}
)

var areaWords = [...][]string{
	GK: {"gk", "goalkeeper", "keeper", "goal", "goalie", "goalkeepers"},
	SW: {"sw", "sweeper", "sweepers"},
	DF: {"df", "def", "defender", "defenders", "defence", "defense", "dfs"},
	MF: {"mf", "mid", "midfield", "midfielder", "midfielders", "mfs"},
	FW: {"fw", "fwd", "forward", "forwards", "striker", "strikers", "attack", "fws"},
}

// ParseArea reads an area's code or name.
func ParseArea(word string) (Area, error) {
	key := names.Key(word)
	for area, words := range areaWords {
		if slices.Contains(words, key) {
			return Area(area), nil
		}
	}
	return 0, fmt.Errorf("%q is not one of GK, SW, DF, MF and FW", word)
}

func (a Area) String() string { return [...]string{"GK", "SW", "DF", "MF", "FW"}[a] }

// Words lists the ways to write the area, its code first.
func (a Area) Words() string { return a.String() + " " + strings.Join(areaWords[a][1:], " ") }

// Guards reports whether the area is GK or SW, whose levels count double.
func (a Area) Guards() bool { return a <= SW }

// MarshalText writes the area's code.
func (a Area) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads what ParseArea does.
func (a *Area) UnmarshalText(text []byte) (err error) {
	*a, err = ParseArea(string(text))
	return err
}

// Positions are the areas that a player is registered in, his own first (B.2).
type Positions []Area

// ParsePositions reads codes such as "MF", "DF/MF" or "UT" (F.1.1).
func ParsePositions(text string) (Positions, error) {
	if area, err := ParseArea(text); err == nil {
		return Positions{area}, nil
	}
	var positions Positions
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" /,;+&|-", r) }) {
		areas := Lines
		if key := names.Key(word); key != "ut" && key != "utility" {
			area, err := ParseArea(word)
			if err != nil {
				return nil, err
			}
			areas = []Area{area}
		}
		for _, area := range areas {
			if !positions.Has(area) {
				positions = append(positions, area)
			}
		}
	}
	if positions.Has(GK) && len(positions) > 1 {
		return nil, fmt.Errorf("%q: a goalkeeper has no other position (F.1.2)", text)
	}
	return positions, nil
}

// Has reports whether the area is among the positions.
func (p Positions) Has(area Area) bool { return slices.Contains(p, area) }

// String joins the codes, as in "DF/MF".
func (p Positions) String() string {
	return strings.Join(lists.Map(p, Area.String), "/")
}

// ByArea holds a number for each area.
type ByArea [FW + 1]int

// Sum adds up the areas.
func (b ByArea) Sum() int { return b[GK] + b[SW] + b[DF] + b[MF] + b[FW] }

// String lists the areas that are not zero, as in "DF 2, MF 4".
func (b ByArea) String() string {
	var parts []string
	for _, area := range Areas {
		if b[area] != 0 {
			parts = append(parts, fmt.Sprintf("%s %d", area, b[area]))
		}
	}
	return strings.Join(parts, ", ")
}
