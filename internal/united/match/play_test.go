package match_test

import (
	"slices"
	"testing"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
)

const everyShotScores = "shots = { wide = 0, keeper = [0], sweeper = [0] }\npenalties.save_per_level = 0"

func bare(t *testing.T, home, away string) [2]*match.Side {
	t.Helper()
	return [2]*match.Side{{Totals: totals(t, home)}, {Totals: totals(t, away)}}
}

func TestRolledMatchesAgreeWithTheOdds(t *testing.T) {
	const matches = 20_000 // the tolerances are over four standard errors
	r := rules.Default()
	for _, pair := range [][2]string{
		{"5-0-18-10-22", "10-0-17-16-7"},
		{"10-0-14-14-42", "5-8-10-10-30"},
		{"8-0-15-20-30+trap", "6-0-15-27-29+trap"},
		{"12-11-20-20-30+pen+pen", "3-0-18-22-40+pen"},
	} {
		sides := bare(t, pair[0], pair[1])
		odds := match.OddsOf(r, sides[0].Totals, sides[1].Totals)
		s, err := match.PlaySeries(t.Context(), r, sides, matches, dice.Seeded(1))
		if err != nil {
			t.Fatal(err)
		}
		near(t, pair[0]+": wins", float64(s.HomeWins)/matches, odds.Win, 0.015)
		near(t, pair[0]+": draws", float64(s.Draws)/matches, odds.Draw, 0.015)
		near(t, pair[0]+": losses", float64(s.AwayWins)/matches, odds.Loss, 0.015)
		near(t, pair[0]+": goals for", float64(s.HomeGoals)/matches, odds.Home.ExpectedGoals, 0.07)
		near(t, pair[0]+": goals against", float64(s.AwayGoals)/matches, odds.Away.ExpectedGoals, 0.07)
	}
}

func TestEveryTieYieldsOneClub(t *testing.T) {
	d, shootOuts := dice.Seeded(1).Stream("ties"), 0
	for _, r := range []*rules.Rules{rules.Default(), load(t, everyShotScores), load(t, "shots.wide = 1\npenalties.save_per_level = 1")} {
		for range 2000 {
			tie := &match.Tie{Carried: match.Score{d.Below(2), d.Below(2)}}
			result, goals := match.Play(r, [2]*match.Side{{Totals: randomTotals(d)}, {Totals: randomTotals(d)}}, tie, d)
			decisive, score := tie.Carried.Plus(result.Score()), result.Score()
			if (result.ExtraTime != nil) != tie.Carried.Plus(result.FullTime).Level() || (result.ShootOut != nil) != decisive.Level() {
				t.Fatalf("after %s, %+v has the wrong stages", tie.Carried, result)
			}
			if result.ShootOut != nil {
				decisive, shootOuts = *result.ShootOut, shootOuts+1
			}
			if winner := tie.Winner(result); decisive[winner] <= decisive[winner.Other()] || len(goals) != score[match.Home]+score[match.Away] {
				t.Fatalf("after %s, %+v with %d goals sends end %d through", tie.Carried, result, len(goals), winner)
			}
		}
	}
	if shootOuts == 0 {
		t.Error("no tie came to a shoot-out")
	}
}

func TestExtraTimeHasAThirdOfEachAreasShotsAndNoPenalties(t *testing.T) {
	// The home side has 1, 1 and 4 shots and a penalty.
	result, _ := match.Play(load(t, everyShotScores), bare(t, "5-0-21-21-24", "5-0-20-20-20+pen"), &match.Tie{Carried: match.Score{0, 7}}, dice.Seeded(1).Stream("tie"))
	if result.FullTime != (match.Score{7, 0}) || result.ExtraTime == nil || *result.ExtraTime != (match.Score{4, 0}) {
		t.Errorf("got %s and then %v, want 7-0 and then 4-0", result.FullTime, result.ExtraTime)
	}
}

func TestAShootOutStopsWhenOneSideCannotBeCaught(t *testing.T) {
	r, d := load(t, "penalties = { least_goal = 0.01, shoot_out = 5 }"), dice.Seeded(1).Stream("ties")
	threeNils := 0
	for range 100 {
		if result, _ := match.Play(r, bare(t, "25-0-20-20-20", "0-0-20-20-20"), &match.Tie{}, d); *result.ShootOut == (match.Score{3, 0}) {
			threeNils++
		}
	}
	if threeNils < 90 {
		t.Errorf("a side that always scores beat one that hardly can by 3-0 only %d times in 100", threeNils)
	}
}

func TestScorersAreWeighedByLevelPlusOne(t *testing.T) {
	sides := bare(t, "5-0-20-24-26", "5-0-20-20-20") // 2 shots from midfield, 6 from the forwards
	sides[match.Home].Men = []match.Man{
		{Name: "Back", Area: rules.DF, Level: 9}, {Name: "Half", Area: rules.MF, Level: 9},
		{Name: "Star", Area: rules.FW, Level: 8}, {Name: "Boy", Area: rules.FW},
	}
	r, d, share := load(t, everyShotScores), dice.Seeded(1).Stream("scorers"), map[string]float64{}
	for range 2000 {
		_, goals := match.Play(r, sides, nil, d)
		for _, goal := range goals {
			share[goal.Scorer] += 1.0 / (8 * 2000)
		}
	}
	for name, want := range map[string]float64{"Back": 0, "Half": 0.25, "Star": 0.675, "Boy": 0.075} {
		near(t, name+"'s share", share[name], want, 0.01)
	}
}

func TestMinutesHideWhichGoalsWerePenalties(t *testing.T) {
	d, last := dice.Seeded(1).Stream("wording"), 0
	for range 400 {
		goals := []match.Goal{{Scorer: "shot"}, {Scorer: "penalty"}, {Scorer: "late", ExtraTime: true}}
		match.Time(goals, d)
		minutes := []int{1, goals[0].Minute, goals[1].Minute, 90, goals[2].Minute - 1, 119}
		if !slices.IsSorted(minutes) || !goals[2].ExtraTime {
			t.Fatalf("the goals are out of time: %+v", goals)
		}
		if goals[1].Scorer == "penalty" {
			last++
		}
	}
	near(t, "how often the penalty is the later goal", float64(last)/400, 0.5, 0.1)
}
