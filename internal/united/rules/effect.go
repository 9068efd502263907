package rules

import (
	"maps"
	"slices"
)

// Effect is what a player's trait or a club's coach changes (Appendix 2).
// The zero Effect changes nothing. A file spells out its zeros, or the default
// effect of the same name would show through them.
type Effect struct {
	About string `toml:"about"`
	// Areas limits the effect to players of these positions.
	Areas           Positions `toml:"areas"`
	CoachingPercent int       `toml:"coaching_percent"`
	ExtraCoachings  int       `toml:"extra_coachings"`
	Uncoachable     bool      `toml:"uncoachable"`
	AgeingPercent   int       `toml:"ageing_percent"`
	AgeingLevels    int       `toml:"ageing_levels"`
	Retires         bool      `toml:"retires"`
	PositionGames   int       `toml:"position_games"`
	ApprenticeGames int       `toml:"apprentice_games"`
	SchoolboyGames  int       `toml:"schoolboy_games"`
	PricePercent    int       `toml:"price_percent"`
	GPP             int       `toml:"gpp"`
}

// Effects are all that bear on one player.
type Effects []Effect

// Scale changes n by each effect's percentage, and rounds up once.
func (es Effects) Scale(n int, percent func(Effect) int) int {
	whole := 1
	for _, e := range es {
		if p := percent(e); p != 0 {
			n, whole = n*(100+p), whole*100
		}
	}
	return (n + whole - 1) / whole
}

// Sum adds up one figure of the effects.
func (es Effects) Sum(figure func(Effect) int) int {
	sum := 0
	for _, e := range es {
		sum += figure(e)
	}
	return sum
}

// Fewest lowers a number of games to the least that any effect sets.
func (es Effects) Fewest(games int, figure func(Effect) int) int {
	for _, e := range es {
		if n := figure(e); n > 0 {
			games = min(games, n)
		}
	}
	return games
}

// TraitNames lists the traits in alphabetical order.
func (r *Rules) TraitNames() []string { return slices.Sorted(maps.Keys(r.Traits)) }

// CoachKinds lists the kinds of coach in alphabetical order.
func (r *Rules) CoachKinds() []string { return slices.Sorted(maps.Keys(r.Coaches)) }
