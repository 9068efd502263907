// Package stats adds plays up: box scores, drives, results by call, and CSV.
package stats

import "github.com/postmatch/postmatch/internal/gameplan/engine"

// Tries is so many made out of so many attempts.
type Tries struct {
	Made  int `json:"made"`
	Tried int `json:"tried"`
}

func (t *Tries) add(made bool) {
	if t.Tried++; made {
		t.Made++
	}
}

// Gains is so many plays for so many yards.
type Gains struct {
	Plays int `json:"plays"`
	Yards int `json:"yards"`
}

func (g *Gains) add(yards int) { g.Plays, g.Yards = g.Plays+1, g.Yards+yards }

// Box is one team's half of a box score, by the NFL's conventions: kneels and
// scrambles are rushes, spikes are passes, and tries count for neither.
type Box struct {
	Points int `json:"points"`
	// Quarters has the points of each, and then of all overtime.
	Quarters      [5]int `json:"quarters"`
	FirstDowns    int    `json:"first_downs"`
	Rushes        Gains  `json:"rushes"`
	Passes        Tries  `json:"passes"`
	PassYards     int    `json:"pass_yards"`
	Sacks         Gains  `json:"sacks"`
	Interceptions int    `json:"interceptions"`
	FumblesLost   int    `json:"fumbles_lost"`
	ThirdDowns    Tries  `json:"third_downs"`
	FourthDowns   Tries  `json:"fourth_downs"`
	FieldGoals    Tries  `json:"field_goals"`
	Punts         Gains  `json:"punts"`
	Returns       Gains  `json:"returns"`
	Penalties     Gains  `json:"penalties"`
	Touchdowns    int    `json:"touchdowns"`
}

// NetYards is rushing and passing, less the yards lost to sacks.
func (b *Box) NetYards() int { return b.Rushes.Yards + b.PassYards + b.Sacks.Yards }

// BoxScore adds up a game, by engine.End.
func BoxScore(game engine.Record) (boxes [2]Box) {
	for i := range game {
		p := &game[i]
		boxes[p.Scorer].Points += p.Points
		boxes[p.Scorer].Quarters[min(p.Quarter, len(Box{}.Quarters))-1] += p.Points
		if p.Facts.Has(engine.Touchdown) {
			boxes[p.Scorer].Touchdowns++
		}
		if p.Facts.Has(engine.Penalty) {
			boxes[p.Culprit].Penalties.add(p.FoulYards)
		}
		if p.Facts.Has(engine.TwoPointTry) {
			continue
		}
		if p.Facts.Has(engine.FumbleLost) {
			boxes[p.Carrier()].FumblesLost++
		}
		if IsKickReturn(p) {
			boxes[p.Carrier()].Returns.add(p.Return)
		}
		boxes[p.Ball].addOffence(p)
	}
	return boxes
}

// IsKickReturn reports whether a punt or a kickoff was run back.
func IsKickReturn(p *engine.Play) bool {
	return (p.Kind == engine.Punt || p.Kind == engine.Kickoff) && p.Facts&(engine.Returned|engine.Blocked) == engine.Returned
}

func (b *Box) addOffence(p *engine.Play) {
	converted := p.Facts.Has(engine.FirstDown)
	if converted {
		b.FirstDowns++
	}
	switch {
	case p.Kind == engine.Run, p.Kind == engine.Kneel:
		b.Rushes.add(p.Yards)
	case p.Facts.Has(engine.Sack):
		b.Sacks.add(p.Yards)
	case p.Kind == engine.Pass, p.Kind == engine.Spike:
		b.Passes.add(p.Facts.Has(engine.Complete))
		b.PassYards += p.Yards
	case p.Kind == engine.FieldGoal:
		b.FieldGoals.add(p.Facts.Has(engine.Good))
	case p.Kind == engine.Punt && !p.Facts.Has(engine.Blocked):
		b.Punts.add(p.Distance)
	}
	if p.Facts.Has(engine.Intercepted) {
		b.Interceptions++
	}
	if p.Scrimmage() && p.Down == 3 {
		b.ThirdDowns.add(Converted(p))
	}
	if p.Scrimmage() && p.Down == 4 {
		b.FourthDowns.add(Converted(p))
	}
}

// Converted reports whether a play's own gain made a first down or a touchdown.
func Converted(p *engine.Play) bool { return p.Yards >= p.ToGo && !p.Turnover() }
