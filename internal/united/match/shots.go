package match

import "github.com/postmatch/postmatch/internal/united/rules"

// Shots are the goal attempts that each line wins.
type Shots struct {
	DF int `json:"df"`
	MF int `json:"mf"`
	FW int `json:"fw"`
}

// ShotsFor compares one side's lines with their opposite numbers (D.2).
func ShotsFor(attack, defence Totals) Shots {
	return Shots{
		DF: defenceShots(attack, defence),
		MF: midfieldShots(attack, defence),
		FW: forwardShots(attack, defence),
	}
}

// Total adds up the three lines.
func (s Shots) Total() int { return s.DF + s.MF + s.FW }

// extraTime is a third of each line's shots, rounded up.
func (s Shots) extraTime() Shots {
	return Shots{DF: divideUp(s.DF, 3), MF: divideUp(s.MF, 3), FW: divideUp(s.FW, 3)}
}

// forwardShots is the lead over the defenders and their sweeper, halved by an
// offside trap (D.2a, E.1.1, E.2.1).
func forwardShots(attack, defence Totals) int {
	shots := max(0, attack.Levels[rules.FW]-defence.Levels[rules.DF]-defence.Levels[rules.SW])
	if defence.springsTrap() {
		return divideUp(shots, 2)
	}
	return shots
}

// midfieldShots is half the lead in midfield, doubled against an offside trap (D.2b, E.2.1).
func midfieldShots(attack, defence Totals) int {
	shots := divideUp(max(0, attack.Levels[rules.MF]-defence.Levels[rules.MF]), 2)
	if defence.springsTrap() {
		return 2 * shots
	}
	return shots
}

// defenceShots is a quarter of the lead over the forwards, without the sweeper (D.2c, E.1.2).
func defenceShots(attack, defence Totals) int {
	return divideUp(max(0, attack.Levels[rules.DF]-defence.Levels[rules.FW]), 4)
}

// springsTrap is false for a side with a sweeper, whatever it ordered (E.2.1).
func (t Totals) springsTrap() bool { return t.Trap && !t.Sweeper }

func divideUp(n, by int) int { return (n + by - 1) / by }
