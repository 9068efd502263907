package match

import (
	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/united/rules"
)

// PlayerID numbers a league's players and coaches from 1. A stand-in has none.
type PlayerID int

// Man is a player as he lines up.
type Man struct {
	Player PlayerID   `json:"player,omitempty"`
	Name   string     `json:"name"`
	Area   rules.Area `json:"area"`
	// Level is his level in that area, without bonus points.
	Level         int  `json:"level"`
	OutOfPosition bool `json:"out_of_position,omitempty"`
}

// Bonus is the points that a side adds to its areas (H.2 to H.4).
type Bonus struct {
	Home     rules.ByArea `json:"home,omitzero"`
	Grade    rules.Grade  `json:"grade,omitempty"`
	Hardness rules.ByArea `json:"hardness,omitzero"`
	GPP      rules.ByArea `json:"gpp,omitzero"`
}

// Side is a team as it takes the field.
type Side struct {
	Men    []Man  `json:"men"`
	Bonus  Bonus  `json:"bonus,omitzero"`
	Totals Totals `json:"totals"`
}

// scorer picks a man of the area, with weight level + 1 (D.4). For a side of
// bare totals, the area itself scores.
func (s *Side) scorer(area rules.Area, d *dice.Stream) Man {
	weights, manned := make([]int, len(s.Men)), false
	for i, man := range s.Men {
		if man.Area == area {
			weights[i], manned = man.Level+1, true
		}
	}
	if !manned {
		return Man{Name: area.String(), Area: area}
	}
	return s.Men[d.Weighted(weights)]
}

// penaltyTaker is the best outfield player, or the first named of equals.
func (s *Side) penaltyTaker() Man {
	best := Man{Name: "Penalty", Level: -1}
	for _, man := range s.Men {
		if man.Area != rules.GK && man.Level > best.Level {
			best = man
		}
	}
	return best
}
