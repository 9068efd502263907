package match

import "github.com/postmatch/postmatch/internal/united/rules"

// Odds are the exact chances of a match before extra time. Win is the home side's.
type Odds struct {
	Win  float64 `json:"win"`
	Draw float64 `json:"draw"`
	Loss float64 `json:"loss"`
	Home Threat  `json:"home"`
	Away Threat  `json:"away"`
}

// Threat is what one side can expect against the other.
type Threat struct {
	Shots Shots `json:"shots"`
	// Penalties counts those that it takes.
	Penalties     int     `json:"penalties"`
	ExpectedGoals float64 `json:"expected_goals"`
	// Goals holds the chance of each number of goals, from 0.
	Goals []float64 `json:"goals"`
}

// OddsOf works out a match by arithmetic.
func OddsOf(r *rules.Rules, home, away Totals) Odds {
	odds := Odds{Home: threat(r, home, away), Away: threat(r, away, home)}
	odds.Win, odds.Draw = compare(odds.Home.Goals, odds.Away.Goals)
	odds.Loss, _ = compare(odds.Away.Goals, odds.Home.Goals)
	return odds
}

// Points are the league points that the home and the away side can expect.
func (o Odds) Points(r *rules.Rules) (home, away float64) {
	return points(r, o.Win, o.Draw), points(r, o.Loss, o.Draw)
}

// Conversions in this file round each product, which stops a processor from
// fusing it with the sum: the computer then picks the same side everywhere.
func points(r *rules.Rules, win, draw float64) float64 {
	return float64(float64(r.League.Win)*win) + float64(float64(r.League.Draw)*draw)
}

func threat(r *rules.Rules, attack, defence Totals) Threat {
	t := Threat{Shots: ShotsFor(attack, defence), Penalties: defence.Concedes}
	t.Goals = fromPenalties(r, defence, t.Shots.Total())
	shot := shotScores(r, defence)
	for range t.Shots.Total() {
		t.Goals = attempt(t.Goals, shot)
	}
	for goals, chance := range t.Goals {
		t.ExpectedGoals += float64(float64(goals) * chance)
	}
	return t
}

// shotScores is the chance that a shot is on target and beats both guards (D.3, E.1.1).
func shotScores(r *rules.Rules, defence Totals) float64 {
	chance := (1 - r.Shots.Wide.Chance().Float()) * (1 - r.KeeperSave(defence.Levels[rules.GK]).Float())
	if defence.Sweeper {
		chance *= 1 - r.SweeperStop(defence.Levels[rules.SW]).Float()
	}
	return chance
}

// fromPenalties is the spread of goals from the spot, with room for some shots.
func fromPenalties(r *rules.Rules, defence Totals, room int) []float64 {
	goals := append(make([]float64, 0, 1+defence.Concedes+room), 1)
	for range defence.Concedes {
		goals = attempt(goals, r.PenaltyGoal(defence.Levels[rules.GK]).Float())
	}
	return goals
}

// attempt adds one more chance of a goal to a spread of goals, in place.
func attempt(goals []float64, scores float64) []float64 {
	goals = append(goals, 0)
	for n := len(goals) - 1; n > 0; n-- {
		goals[n] = float64(goals[n]*(1-scores)) + float64(goals[n-1]*scores)
	}
	goals[0] *= 1 - scores
	return goals
}

// compare returns the chances that our goals are more than theirs, and equal.
func compare(ours, theirs []float64) (more, equal float64) {
	fewer := 0.0
	for n, chance := range ours {
		more += float64(chance * fewer)
		if n < len(theirs) {
			equal += float64(chance * theirs[n])
			fewer += theirs[n]
		}
	}
	return more, equal
}
