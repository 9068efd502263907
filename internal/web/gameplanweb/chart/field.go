package chart

import (
	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/stats"
)

// The field has the home team attacking to the right, and a lane for each drive.
const (
	yard, endZone   = 4, 44
	fieldYards      = 100
	margin          = 22
	lane, thickness = 15, 11
	inset           = 3
	// fewestLanes keeps the field's height from telling how the game went.
	fewestLanes = 26
)

// Field is a game's drives on a field.
type Field struct {
	Width, Height float32
	// Ends holds the end zone that each team defends, by engine.End.
	Ends  [2]Box
	Lines []Tick
	Lanes []Lane
}

// Lane is one drive.
type Lane struct {
	stats.Drive
	Gains []Gain
	// Last is the place of its last play in the game, and Label where its ending is written.
	Last  int
	Label Point
}

// Gain is the ground that one play of a drive won or lost.
type Gain struct {
	Box
	// Play is its place in the game, from 0.
	Play int
	Kind GainKind
}

// GainKind is how a gain is drawn.
type GainKind string

// The kinds. A Flag is a penalty's yards.
const (
	Run  GainKind = "run"
	Pass GainKind = "pass"
	Loss GainKind = "loss"
	Flag GainKind = "flag"
)

// across is where the ball is drawn, for the team that has it.
func across(ball engine.End, toLine int) float32 {
	toLine = max(0, min(fieldYards, toLine))
	if ball == engine.Home {
		toLine = fieldYards - toLine
	}
	return float32(endZone + yard*toLine)
}

// Drives lays out a game.
func Drives(game engine.Record) Field {
	f := Field{Width: 2*endZone + yard*fieldYards}
	for first, end := 0, 0; first < len(game); first = end {
		for end < len(game) && game[end].Drive == game[first].Drive {
			end++
		}
		for _, d := range stats.Drives(game[first:end]) {
			f.Lanes = append(f.Lanes, laneOf(d, game[:end], first, float32(margin+lane*len(f.Lanes))))
		}
	}
	f.Height = float32(2*margin + lane*max(fewestLanes, len(f.Lanes)))
	f.Ends = [2]Box{{0, 0, endZone, f.Height}, {f.Width - endZone, 0, endZone, f.Height}}
	for yards := 10; yards < fieldYards; yards += 10 {
		f.Lines = append(f.Lines, Tick{Point{across(engine.Away, yards), margin / 2}, min(yards, fieldYards-yards)})
	}
	return f
}

// laneOf lays out the drive that runs from a play to the end of a record.
func laneOf(d stats.Drive, game engine.Record, first int, top float32) Lane {
	l := Lane{Drive: d, Label: Point{endZone / 2, top + thickness/2.0}}
	if d.Ball == engine.Home {
		l.Label.X += across(d.Ball, 0)
	}
	for i := first; i < len(game); i++ {
		p := &game[i]
		if p.Down == 0 {
			continue
		}
		l.Last = i
		gained, kind := gainOf(p)
		from, to := across(p.Ball, p.ToLine), across(p.Ball, p.ToLine-gained)
		bar := Box{min(from, to), top, max(from-to, to-from, 2), thickness}
		if gained < 0 { // thinner, so that the gains under it still show
			bar.Y, bar.Height = top+inset, thickness-2*inset
		}
		l.Gains = append(l.Gains, Gain{bar, i, kind})
	}
	return l
}

func gainOf(p *engine.Play) (yards int, kind GainKind) {
	switch {
	case p.Kind == engine.NoPlay && p.Culprit == p.Ball:
		return -p.FoulYards, Flag
	case p.Kind == engine.NoPlay:
		return p.FoulYards, Flag
	case p.Yards < 0:
		return p.Yards, Loss
	case p.Kind == engine.Pass:
		return p.Yards, Pass
	}
	return p.Yards, Run
}
