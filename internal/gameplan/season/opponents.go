package season

import "github.com/postmatch/postmatch/internal/game"

// pair is two teams that meet.
type pair [2]game.ClubID

func (p pair) sorted() pair { return pair{min(p[0], p[1]), max(p[0], p[1])} }

// round gives every team one opponent.
type round []pair

// meet pairs each team of one division with the team shift places further
// down another.
func (r round) meet(one, other Division, shift int) round {
	for i, team := range one.Teams {
		r = append(r, pair{team, other.Teams[(i+shift)%len(other.Teams)]})
	}
	return r
}

// within adds the n-th round of a division's own games, by the circle method.
// A division of five has a team left over.
func (r round) within(d Division, n int) (_ round, over game.ClubID) {
	circle := circleOf(d)
	for step := 1; step <= circle/2; step++ {
		r = append(r, pair{d.Teams[(n+step)%circle], d.Teams[(n+circle-step)%circle]})
	}
	if circle == len(d.Teams) {
		return r, d.Teams[n%circle]
	}
	return append(r, pair{d.Teams[n%circle], d.Teams[circle]}), 0
}

// circleOf is how many rounds a division needs for all to meet once.
func circleOf(d Division) int { return (len(d.Teams) - 1) | 1 }

// programme is a season's sixteen rounds, not yet given weeks.
type programme struct {
	legs   [2][]round // of the divisions' own games
	others []round
}

// rounds gives each team twelve games in its conference, and four against one
// division of the other, which changes each season.
func (a Alignment) rounds(number int, last *Season) programme {
	if last != nil && len(a.Conferences[0].Divisions) == 4 {
		a = last.Standings().finish()
	}
	// first[i] is matched with second[i].
	first, across := a.Conferences[0].Divisions, a.Conferences[1].Divisions
	second := make([]Division, len(across))
	for i := range second {
		second[i] = across[(i+number-1)%len(across)]
	}
	var p programme
	for leg := range p.legs {
		p.legs[leg] = divisional(first, second, number+leg)
	}
	if len(first) == 4 {
		p.others = amongFour(a, number)
		for shift := range 4 {
			p.others = append(p.others, between(first, second, shift))
		}
	} else {
		p.others = amongThree(first, second, number)
	}
	return p
}

// divisional is one leg of every division's games. The teams left over in
// matched divisions meet each other, shift places apart.
func divisional(first, second []Division, shift int) []round {
	rounds := make([]round, circleOf(first[0]))
	for n := range rounds {
		for i := range first {
			var over pair
			rounds[n], over[0] = rounds[n].within(first[i], n)
			rounds[n], over[1] = rounds[n].within(second[i], n+shift)
			if over[0] != 0 {
				rounds[n] = append(rounds[n], over)
			}
		}
	}
	return rounds
}

func between(first, second []Division, shift int) round {
	var r round
	for i := range first {
		r = r.meet(first[i], second[i], shift)
	}
	return r
}

// amongFour has each team meet all of one division in its conference, and the
// teams that finished in its own place in the other two.
func amongFour(a Alignment, number int) []round {
	var rounds []round
	for partner := 1; partner <= 3; partner++ {
		shifts := 1
		if partner == 1+(number-1)%3 {
			shifts = 4
		}
		for shift := range shifts {
			var r round
			for _, c := range a.Conferences {
				for i, division := range c.Divisions {
					if i < i^partner {
						r = r.meet(division, c.Divisions[i^partner], shift)
					}
				}
			}
			rounds = append(rounds, r)
		}
	}
	return rounds
}

// amongThree has two divisions of each conference meet while the third plays
// across: three times each with four teams a division, twice with five.
func amongThree(first, second []Division, number int) []round {
	var rounds []round
	times := 2
	if len(first[0].Teams) == 4 {
		times = 3
		rounds = append(rounds, between(first, second, number+1))
	}
	for i := range 3 {
		j, k := (i+1)%3, (i+2)%3
		for n := range times {
			r := round{}.meet(first[i], second[i], number+2+n)
			rounds = append(rounds, r.meet(first[j], first[k], times*number+n).meet(second[j], second[k], times*number+n))
		}
	}
	return rounds
}
