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

// Add counts more snaps.
func (r *Results) Add(more *Results) {
	r.Snaps, r.Yards, r.Squares = r.Snaps+more.Snaps, r.Yards+more.Yards, r.Squares+more.Squares
	r.Good, r.Turnovers = r.Good+more.Good, r.Turnovers+more.Turnovers
}

// Tally adds up any number of games in a fixed space. Its arrays are by engine.End.
type Tally struct {
	Games, Ties int
	Wins        [2]int
	// Points and PointSquares add up each game's points, and their squares.
	Points, PointSquares [2]int
	// BySituation is by side and then by place in that side: 0 is the default of 2.5.
	BySituation [2][2][1 + plan.PerSide]Results
	ByCall      [2][playbook.Calls]Results
}

// Play counts a play that the gameplans called.
func (t *Tally) Play(p *engine.Play) {
	if !p.Searched || !p.Scrimmage() {
		return
	}
	snap := Results{Snaps: 1, Yards: p.Yards, Squares: p.Yards * p.Yards}
	if p.Good() {
		snap.Good = 1
	}
	if p.Turnover() {
		snap.Turnovers = 1
	}
	offence, defence := p.Ball, p.Ball.Other()
	t.BySituation[offence][plan.Offence][p.Situations[plan.Offence]].Add(&snap)
	t.BySituation[defence][plan.Defence][max(p.Situations[plan.Defence], plan.PerSide)-plan.PerSide].Add(&snap)
	t.ByCall[offence][p.Call].Add(&snap)
	t.ByCall[defence][p.Answer].Add(&snap)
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
		for call := range t.ByCall[end] {
			t.ByCall[end][call].Add(&more.ByCall[end][call])
		}
		for _, side := range plan.Sides {
			for place := range t.BySituation[end][side] {
				t.BySituation[end][side][place].Add(&more.BySituation[end][side][place])
			}
		}
	}
}
