package match

import (
	"fmt"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/united/rules"
)

// End is one of the two sides of a match.
type End int

// The side named first is Home, on neutral ground too.
const (
	Home End = iota
	Away
)

// Ends lists both ends, in the order in which they roll.
var Ends = [...]End{Home, Away}

// Other is the opposing end.
func (e End) Other() End { return Away - e }

// Score holds a number for each End.
type Score [2]int

// Plus adds two scores.
func (s Score) Plus(other Score) Score { return Score{s[Home] + other[Home], s[Away] + other[Away]} }

// Level reports whether neither end leads.
func (s Score) Level() bool { return s[Home] == s[Away] }

// Leader is the end that is ahead in a score that is not level.
func (s Score) Leader() End {
	if s[Away] > s[Home] {
		return Away
	}
	return Home
}

// Reversed is the score as the return match has it.
func (s Score) Reversed() Score { return Score{s[Away], s[Home]} }

func (s Score) String() string { return fmt.Sprintf("%d-%d", s[Home], s[Away]) }

// Goal is one goal and its scorer. It does not say whether it was a penalty.
type Goal struct {
	End       End      `json:"end"`
	Player    PlayerID `json:"player,omitempty"`
	Scorer    string   `json:"scorer"`
	Minute    int      `json:"minute"`
	ExtraTime bool     `json:"extra_time,omitempty"`
}

// Result is the score of a match at each stage that it reached.
type Result struct {
	FullTime Score `json:"full_time"`
	// ExtraTime holds the goals of extra time alone.
	ExtraTime *Score `json:"extra_time,omitempty"`
	ShootOut  *Score `json:"shoot_out,omitempty"`
}

// Score counts the goals of extra time, but no shoot-out.
func (r Result) Score() Score {
	if r.ExtraTime != nil {
		return r.FullTime.Plus(*r.ExtraTime)
	}
	return r.FullTime
}

// Tie says that a match must find a winner, after the goals of any first leg.
type Tie struct {
	// Carried is the first leg's score, by this match's ends.
	Carried Score `json:"carried,omitzero"`
}

// Winner is the end that a finished tie sends through.
func (t Tie) Winner(r Result) End {
	if r.ShootOut != nil {
		return r.ShootOut.Leader()
	}
	return t.Carried.Plus(r.Score()).Leader()
}

// mostKicks ends a shoot-out between keepers who can save nothing: lots decide.
const mostKicks = 100

// Play rolls a match, and with a tie goes on until one side has won.
func Play(r *rules.Rules, sides [2]*Side, tie *Tie, d *dice.Stream) (Result, []Goal) {
	p := pitch{rules: r, sides: sides, dice: d}
	var result Result
	for _, end := range Ends {
		result.FullTime[end] = p.shoot(end, p.shots(end)) + p.takePenalties(end)
	}
	if tie == nil || !tie.Carried.Plus(result.FullTime).Level() {
		return result, p.goals
	}
	p.extraTime, result.ExtraTime = true, new(Score)
	for _, end := range Ends {
		result.ExtraTime[end] = p.shoot(end, p.shots(end).extraTime())
	}
	if result.ExtraTime.Level() {
		result.ShootOut = new(p.shootOut())
	}
	return result, p.goals
}

type pitch struct {
	rules     *rules.Rules
	sides     [2]*Side
	dice      *dice.Stream
	extraTime bool
	goals     []Goal
}

func (p *pitch) shots(end End) Shots {
	return ShotsFor(p.sides[end].Totals, p.sides[end.Other()].Totals)
}

// shoot takes each line's shots, from the back, and returns the goals.
func (p *pitch) shoot(end End, shots Shots) int {
	before := len(p.goals)
	for i, n := range [...]int{shots.DF, shots.MF, shots.FW} {
		for range n {
			if p.beats(p.sides[end.Other()].Totals) {
				p.credit(end, p.sides[end].scorer(rules.Lines[i], p.dice))
			}
		}
	}
	return len(p.goals) - before
}

// beats sends a shot wide, or at the sweeper and then the keeper (D.3, E.1.1).
func (p *pitch) beats(defence Totals) bool {
	switch {
	case p.dice.Hits(p.rules.Shots.Wide.Chance()):
		return false
	case defence.Sweeper && p.dice.Hits(p.rules.SweeperStop(defence.Levels[rules.SW])):
		return false
	}
	return !p.dice.Hits(p.rules.KeeperSave(defence.Levels[rules.GK]))
}

func (p *pitch) takePenalties(end End) int {
	before := len(p.goals)
	for range p.sides[end.Other()].Totals.Concedes {
		if p.penaltyScores(end) {
			p.credit(end, p.sides[end].penaltyTaker())
		}
	}
	return len(p.goals) - before
}

// penaltyScores meets only the keeper (H.3.4).
func (p *pitch) penaltyScores(end End) bool {
	return p.dice.Hits(p.rules.PenaltyGoal(p.sides[end.Other()].Totals.Levels[rules.GK]))
}

func (p *pitch) credit(end End, man Man) {
	p.goals = append(p.goals, Goal{End: end, Player: man.Player, Scorer: man.Name, ExtraTime: p.extraTime})
}

// shootOut stops as soon as one side cannot be caught.
func (p *pitch) shootOut() Score {
	var score, taken Score
	for round := 1; round <= mostKicks; round++ {
		kicks := max(round, p.rules.Penalties.ShootOut)
		for _, end := range Ends {
			taken[end]++
			if p.penaltyScores(end) {
				score[end]++
			}
			behind := score.Leader().Other()
			if score[behind]+kicks-taken[behind] < score[behind.Other()] {
				return score
			}
		}
	}
	score[p.dice.Below(len(Ends))]++
	return score
}
