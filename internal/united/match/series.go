package match

import (
	"context"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/united/rules"
)

// Series is the totals of many friendlies between the same two sides.
type Series struct {
	Matches   int `json:"matches"`
	HomeWins  int `json:"home_wins"`
	Draws     int `json:"draws"`
	AwayWins  int `json:"away_wins"`
	HomeGoals int `json:"home_goals"`
	AwayGoals int `json:"away_goals"`
	// Goals is set if there was only one match.
	Goals []Goal `json:"goals,omitempty"`
}

// PlaySeries rolls the same match many times, or until it is called off.
func PlaySeries(ctx context.Context, r *rules.Rules, sides [2]*Side, matches int, secret dice.Secret) (Series, error) {
	s, d := Series{Matches: matches}, secret.Stream("friendly")
	for range matches {
		if err := ctx.Err(); err != nil {
			return Series{}, err
		}
		result, goals := Play(r, sides, nil, d)
		score := result.Score()
		s.HomeGoals, s.AwayGoals = s.HomeGoals+score[Home], s.AwayGoals+score[Away]
		switch {
		case score.Level():
			s.Draws++
		case score.Leader() == Home:
			s.HomeWins++
		default:
			s.AwayWins++
		}
		if matches == 1 {
			Time(goals, secret.Stream("friendly/wording"))
			s.Goals = goals
		}
	}
	return s, nil
}
