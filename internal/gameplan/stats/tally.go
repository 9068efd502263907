package stats

import (
	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// Results is how the offence fared on some snaps.
type Results struct {
	Snaps int `json:"snaps"`
	Yards int `json:"yards"`
	// Squares adds up the squares of the gains, for error bars.
	Squares int `json:"-"`
	// Good counts those that went well for the offence.
	Good      int `json:"good"`
	Turnovers int `json:"turnovers"`
}

func (r *Results) count(yards, good, turnovers int) {
	r.Snaps++
	r.Yards += yards
	r.Squares += yards * yards
	r.Good += good
	r.Turnovers += turnovers
}

func (r *Results) add(more *Results) {
	r.Snaps, r.Yards, r.Squares = r.Snaps+more.Snaps, r.Yards+more.Yards, r.Squares+more.Squares
	r.Good, r.Turnovers = r.Good+more.Good, r.Turnovers+more.Turnovers
}

// Tally adds up any number of games in a fixed space. Its arrays are by engine.End.
type Tally struct {
	Games, Ties int
	Wins        [2]int
	// Points and PointSquares add up each game's points, and their squares.
	Points, PointSquares [2]int
	Teams                [2]Breakdown
}

// Breakdown is one team's snaps.
type Breakdown struct {
	// BySituation is by side and then by number: 0 is the default of 2.5.
	BySituation [2][1 + 2*plan.PerSide]Results
	ByCall      [playbook.Calls]Results
}

func (b *Breakdown) add(more *Breakdown) {
	for call := range b.ByCall {
		b.ByCall[call].add(&more.ByCall[call])
	}
	for _, side := range plan.Sides {
		for number := range b.BySituation[side] {
			b.BySituation[side][number].add(&more.BySituation[side][number])
		}
	}
}

// Play counts a play that the gameplans called.
func (t *Tally) Play(p *engine.Play) {
	if !p.Searched || !p.Scrimmage() {
		return
	}
	yards, good, turnovers := p.Yards, int(p.Verdict()), 0
	if p.Turnover() {
		turnovers = 1
	}
	offence, defence := &t.Teams[p.Ball&1], &t.Teams[p.Ball&1^1]
	offence.BySituation[plan.Offence][p.Situations[plan.Offence]].count(yards, good, turnovers)
	defence.BySituation[plan.Defence][p.Situations[plan.Defence]].count(yards, good, turnovers)
	offence.ByCall[p.Call].count(yards, good, turnovers)
	defence.ByCall[p.Answer].count(yards, good, turnovers)
}

// Final counts a finished game.
func (t *Tally) Final(_ int, score [2]int) {
	t.Games++
	for _, end := range engine.Ends {
		t.Points[end] += score[end]
		t.PointSquares[end] += score[end] * score[end]
		if score[end] > score[end.Other()] {
			t.Wins[end]++
		}
	}
	t.Ties = t.Games - t.Wins[engine.Home] - t.Wins[engine.Away]
}

// Add counts another tally's games.
func (t *Tally) Add(more *Tally) {
	t.Games, t.Ties = t.Games+more.Games, t.Ties+more.Ties
	for _, end := range engine.Ends {
		t.Wins[end] += more.Wins[end]
		t.Points[end] += more.Points[end]
		t.PointSquares[end] += more.PointSquares[end]
		t.Teams[end].add(&more.Teams[end])
	}
}
