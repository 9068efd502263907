package season

import (
	"math/bits"
	"slices"

	"github.com/postmatch/postmatch/internal/dice"
)

// returnAfter is the fewest weeks from a game to its return.
const returnAfter = 4

// arrange gives the rounds their weeks: one divisional leg in each half of the
// season, and a divisional round to finish.
func arrange(p programme, d *dice.Stream) []round {
	for {
		dice.Shuffle(d, p.others)
		dice.Shuffle(d, p.legs[1])
		half := len(p.others) / 2
		weeks := slices.Concat(p.legs[0], p.others[:half], p.others[half:], p.legs[1])
		dice.Shuffle(d, weeks[:RegularWeeks/2])
		dice.Shuffle(d, weeks[RegularWeeks/2:RegularWeeks-1])
		if spaced(weeks) {
			return weeks
		}
	}
}

func spaced(weeks []round) bool {
	met := map[pair]int{}
	for week, round := range weeks {
		for _, p := range round {
			if before, ok := met[p.sorted()]; ok && week-before < returnAfter {
				return false
			}
			met[p.sorted()] = week
		}
	}
	return true
}

// homeWeeks has a bit for each week that a team is at home, week 1 lowest.
type homeWeeks uint16

// faults counts the home games over or under eight, and the runs of four at
// home or away.
func (h homeWeeks) faults() int {
	runs := func(w homeWeeks) int { return bits.OnesCount16(uint16(w & (w >> 1) & (w >> 2) & (w >> 3))) }
	excess := bits.OnesCount16(uint16(h)) - RegularWeeks/2
	return max(excess, -excess) + runs(h) + runs(^h)
}

// chooseHosts turns games round until no team has a fault. A game and its
// return turn together. A turn that adds faults is seldom kept, but sometimes,
// so that the search cannot stick.
func chooseHosts(games []Game, teams int, d *dice.Stream) {
	home := make([]homeWeeks, teams+1)
	series := make([][]*Game, 0, len(games))
	index := map[pair]int{}
	for i := range games {
		g := &games[i]
		key := pair{g.Home, g.Away}.sorted()
		if at, again := index[key]; again {
			g.Home, g.Away = series[at][0].Away, series[at][0].Home
			series[at] = append(series[at], g)
		} else {
			if d.Below(2) == 0 {
				g.Home, g.Away = g.Away, g.Home
			}
			index[key] = len(series)
			series = append(series, []*Game{g})
		}
		home[g.Home] |= 1 << (g.Week - 1)
	}
	faults := 0
	for _, weeks := range home[1:] {
		faults += weeks.faults()
	}
	for faults > 0 {
		meetings := dice.Pick(d, series)
		var weeks homeWeeks
		for _, g := range meetings {
			weeks |= 1 << (g.Week - 1)
		}
		one, other := &home[meetings[0].Home], &home[meetings[0].Away]
		added := (*one ^ weeks).faults() + (*other ^ weeks).faults() - one.faults() - other.faults()
		if added > 0 && d.Below(1000) != 0 {
			continue
		}
		*one, *other, faults = *one^weeks, *other^weeks, faults+added
		for _, g := range meetings {
			g.Home, g.Away = g.Away, g.Home
		}
	}
}
