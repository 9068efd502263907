package match

import (
	"slices"

	"github.com/postmatch/postmatch/internal/united/rules"
)

// Forecast gives the expected points of very many sides against the same
// opponents, by remembering each spread of goals that it has worked out.
type Forecast struct {
	rules     *rules.Rules
	opponents []Totals
	scoring   []*spreads
	conceding map[guard]*spreads
}

// guard is all that decides whether an attempt scores.
type guard struct {
	keeper, sweeper, concedes int16
	hasSweeper                bool
}

// spreads holds the spread of goals against one guard, for each number of shots.
type spreads struct {
	shot    float64
	byShots [][]float64
}

// NewForecast weighs the opponents equally.
func NewForecast(r *rules.Rules, opponents []Totals) *Forecast {
	f := &Forecast{rules: r, opponents: opponents, conceding: map[guard]*spreads{}}
	for _, opponent := range opponents {
		f.scoring = append(f.scoring, f.against(opponent))
	}
	return f
}

// Points is the side's expected league points.
func (f *Forecast) Points(side Totals) float64 {
	conceding, sum := f.against(side), 0.0
	for i, opponent := range f.opponents {
		win, draw := compare(
			f.scoring[i].of(ShotsFor(side, opponent).Total()),
			conceding.of(ShotsFor(opponent, side).Total()))
		sum += points(f.rules, win, draw)
	}
	return sum / float64(len(f.opponents))
}

func (f *Forecast) against(defence Totals) *spreads {
	key := guard{int16(defence.Levels[rules.GK]), int16(defence.Levels[rules.SW]), int16(defence.Concedes), defence.Sweeper}
	s := f.conceding[key]
	if s == nil {
		s = &spreads{shotScores(f.rules, defence), [][]float64{fromPenalties(f.rules, defence, 0)}}
		f.conceding[key] = s
	}
	return s
}

func (s *spreads) of(shots int) []float64 {
	for len(s.byShots) <= shots {
		// Clipping makes attempt copy the spread before it changes it.
		s.byShots = append(s.byShots, attempt(slices.Clip(s.byShots[len(s.byShots)-1]), s.shot))
	}
	return s.byShots[shots]
}
