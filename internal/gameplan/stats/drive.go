package stats

import "github.com/postmatch/postmatch/internal/gameplan/engine"

// Ending is how a drive ended.
type Ending string

// The endings. A turnover that is run back for a score is still a Turnover.
const (
	EndTouchdown Ending = "touchdown"
	EndFieldGoal Ending = "field goal"
	EndMissed    Ending = "missed field goal"
	EndPunt      Ending = "punt"
	EndTurnover  Ending = "turnover"
	EndDowns     Ending = "downs"
	EndSafety    Ending = "safety"
	EndOfHalf    Ending = "end of half"
)

// Drive is one possession with at least one snap that counted.
type Drive struct {
	Ball engine.End `json:"-"`
	// Clock and From are the seconds gone and the yards to the line at its first snap.
	Clock int `json:"clock"`
	From  int `json:"from"`
	// Nearest is the fewest yards to the line at any snap.
	Nearest int    `json:"nearest"`
	Plays   int    `json:"plays"`
	Yards   int    `json:"yards"`
	Ending  Ending `json:"ending"`
}

// Drives sums up a game's possessions.
func Drives(game engine.Record) []Drive {
	var drives []Drive
	var d Drive
	number, listed := 0, false
	for i := range game {
		p := &game[i]
		if p.Down == 0 {
			continue
		}
		if p.Drive != number {
			d, number, listed = Drive{Ball: p.Ball, Clock: p.Clock, From: p.ToLine, Nearest: p.ToLine}, p.Drive, false
		}
		if p.Kind == engine.NoPlay {
			continue
		}
		if p.Scrimmage() {
			d.Plays++
		}
		d.Nearest, d.Yards, d.Ending = min(d.Nearest, p.ToLine), d.From-p.ToLine+p.Yards, ending(p)
		if !listed {
			drives, listed = append(drives, d), true
		}
		drives[len(drives)-1] = d
	}
	return drives
}

// ending is how a drive ended, if this was its last play.
func ending(p *engine.Play) Ending {
	switch {
	case p.Kind == engine.Punt:
		return EndPunt
	case p.Kind == engine.FieldGoal && p.Facts.Has(engine.Good):
		return EndFieldGoal
	case p.Kind == engine.FieldGoal:
		return EndMissed
	case p.Turnover():
		return EndTurnover
	case p.Facts.Has(engine.Touchdown):
		return EndTouchdown
	case p.Facts.Has(engine.Safety):
		return EndSafety
	case p.Down == 4 && !Converted(p):
		return EndDowns
	}
	return EndOfHalf
}
