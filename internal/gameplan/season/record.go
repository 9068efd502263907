package season

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/game"
)

// Record counts a team's results.
type Record struct {
	Won  int `json:"won"`
	Lost int `json:"lost"`
	Tied int `json:"tied"`
}

// Played is the number of games.
func (r Record) Played() int { return r.Won + r.Lost + r.Tied }

// String is the record as 10-6, or 9-6-1 with a tie.
func (r Record) String() string {
	if r.Tied > 0 {
		return fmt.Sprintf("%d-%d-%d", r.Won, r.Lost, r.Tied)
	}
	return fmt.Sprintf("%d-%d", r.Won, r.Lost)
}

func (r *Record) add(margin int) {
	switch {
	case margin > 0:
		r.Won++
	case margin < 0:
		r.Lost++
	default:
		r.Tied++
	}
}

// share is the winning percentage, in which a tie is half a win.
func (r Record) share() mark { return mark{2*r.Won + r.Tied, 2 * r.Played()} }

// mark is a fraction by which teams are ranked, the higher the better. One
// that is out of nothing does not apply.
type mark struct{ points, outOf int }

func whole(n int) mark { return mark{n, 1} }

func (m mark) compare(other mark) int {
	return cmp.Compare(m.points*max(1, other.outOf), other.points*max(1, m.outOf))
}

// team is a row of the standings with the results behind it.
type team struct {
	Row
	conference, division int // the division is numbered across the league
	place                int // in the division, once that is ranked
	coin                 int
	netTouchdowns        int
	results              []result
}

type result struct {
	opponent *team
	margin   int
}

// tally adds up the league games played so far, for each team in the order of
// the alignment.
func (s *Season) tally() []*team {
	var teams []*team
	byID := map[game.ClubID]*team{}
	for c, conference := range s.Conferences {
		for d, division := range conference.Divisions {
			for _, id := range division.Teams {
				byID[id] = &team{
					Row:        Row{Team: id, Deducted: s.Deductions[id]},
					conference: c, division: c*len(conference.Divisions) + d,
					coin: slices.Index(s.Coin, id), results: make([]result, 0, RegularWeeks),
				}
				teams = append(teams, byID[id])
			}
		}
	}
	for i := range s.Games {
		if g := &s.Games[i]; g.Played && g.Competition == League {
			byID[g.Home].add(g, 0, byID[g.Away])
			byID[g.Away].add(g, 1, byID[g.Home])
		}
	}
	for _, t := range teams {
		t.Streak = streak(t.results)
	}
	return teams
}

func (t *team) add(g *Game, end int, opponent *team) {
	margin := g.Score[end] - g.Score[1-end]
	t.results = append(t.results, result{opponent, margin})
	t.Record.add(margin)
	t.For, t.Against = t.For+g.Score[end], t.Against+g.Score[1-end]
	t.netTouchdowns += g.Touchdowns[end] - g.Touchdowns[1-end]
	if opponent.division == t.division {
		t.Division.add(margin)
	}
	if opponent.conference == t.conference {
		t.Conference.add(margin)
	}
}

func streak(results []result) string {
	if len(results) == 0 {
		return ""
	}
	letter := func(back int) byte { return "LTW"[1+cmp.Compare(results[len(results)-1-back].margin, 0)] }
	run := 1
	for run < len(results) && letter(run) == letter(0) {
		run++
	}
	return fmt.Sprintf("%c%d", letter(0), run)
}

// standing is the winning percentage less the GM's deduction.
func (t *team) standing() mark { return mark{t.share().points - t.Deducted, 2 * t.Played()} }

// against is the team's record and net points against some of its opponents.
func (t *team) against(counts func(*team) bool) (r Record, net int) {
	for _, result := range t.results {
		if counts(result.opponent) {
			r.add(result.margin)
			net += result.margin
		}
	}
	return r, net
}

// strength is the combined percentage of the opponents, once for each game, or
// of only those that the team beat.
func (t *team) strength(beatenOnly bool) mark {
	var total mark
	for _, result := range t.results {
		if result.margin > 0 || !beatenOnly {
			share := result.opponent.share()
			total = mark{total.points + share.points, total.outOf + share.outOf}
		}
	}
	return total
}
