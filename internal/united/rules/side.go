package rules

import "github.com/postmatch/postmatch/internal/dice"

// The sizes that no rules file changes.
const (
	// Eleven is the size of a side (C.1).
	Eleven = 11
	// TopLevel is the highest level that can be typed or coached to.
	TopLevel = 99
)

// The sizes of league that can be scheduled.
const (
	MostDivisions = 6
	LeastClubs    = 4
	MostClubs     = 16
)

// Grade is how hard a side plays, from 0 for normally to Hardest (H.3.1).
type Grade int

// Hardest is grade V.
const Hardest Grade = 5

func (g Grade) String() string { return Roman(int(g)) }

// Of picks the grade's entry from a list for grades I to V. Normal play has 0.
func (g Grade) Of(list []int) int {
	if g == 0 {
		return 0
	}
	return list[g-1]
}

// Rating counts a GK or SW double, and fourfold past the dear level (C.3.2).
func (r *Rules) Rating(area Area, level int) int {
	if !area.Guards() {
		return level
	}
	return 2*level + 2*max(0, level-r.Team.DearLevel)
}

// Raise spends bonus points on an area, and returns its new level and the
// points that bought nothing (H.3.1, H.4.4).
func (r *Rules) Raise(area Area, level, points int) (raised, left int) {
	if !area.Guards() {
		return level + points, 0
	}
	for {
		cost := r.Rating(area, level+1) - r.Rating(area, level)
		if cost > points {
			return level, points
		}
		level, points = level+1, points-cost
	}
}

// LeastMen is the fewest that an area may field (C.1, E.3.1).
func LeastMen(area Area, blanket bool) int {
	switch {
	case area == SW:
		return 0
	case area == GK, area == FW && blanket:
		return 1
	}
	return 2
}

// KeeperSave is the chance that a keeper stops a shot on target (D.3).
func (r *Rules) KeeperSave(level int) dice.Chance { return at(r.Shots.Keeper, level).Chance() }

// SweeperStop is the chance that a sweeper stops a shot on target (E.1.1).
func (r *Rules) SweeperStop(level int) dice.Chance { return at(r.Shots.Sweeper, level).Chance() }

// PenaltyGoal is the chance that a penalty beats a keeper (H.3.4).
func (r *Rules) PenaltyGoal(keeper int) dice.Chance {
	saved := r.Penalties.SavePerLevel.Chance() * dice.Chance(keeper)
	return max(dice.Certain-saved, r.Penalties.LeastGoal.Chance())
}

// Bonuses is the Master Schedule's row for a session (H.2, H.3.5). A season of
// another length takes the row that is as far through the schedule.
func (r *Rules) Bonuses(session, sessions int) Session {
	return at(r.Schedule, max(0, session-1)*len(r.Schedule)/sessions)
}

// at lets a list's last entry serve for all that would follow it.
func at[T any](list []T, i int) T { return list[min(i, len(list)-1)] }

// Points is what a league result is worth in the table.
func (r *Rules) Points(scored, conceded int) int {
	return byResult(scored, conceded, r.League.Win, r.League.Draw)
}

// Reward is the VPs of a result, by its score before extra time (J.2.1).
func (r *Rules) Reward(competition Competition, scored, conceded int) VP {
	if competition == League {
		return byResult(scored, conceded, r.VPs.Win, r.VPs.Draw).VP()
	}
	return byResult(scored, conceded, r.VPs.KnockOutWin, r.VPs.KnockOutDraw).VP()
}

func byResult[T int | VPs](scored, conceded int, win, draw T) T {
	switch {
	case scored > conceded:
		return win
	case scored == conceded:
		return draw
	}
	return 0
}
