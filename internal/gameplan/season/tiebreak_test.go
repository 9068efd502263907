package season

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/game"
)

// after is a league of 32 that has played only these games. "2>17" is a win by
// 20 to 10, and a score and the winner's touchdowns may follow: "2>17:30-20:4".
// Teams 1 to 4 share a division, and 1 to 16 a conference. The lower number
// wins the toss.
func after(t *testing.T, games string) *Season {
	s := &Season{Alignment: aligned(t, 32)}
	s.Coin = s.Teams()
	for text := range strings.FieldsSeq(games) {
		g := Game{Competition: League, Played: true, Score: [2]int{20, 10}}
		if n, err := fmt.Sscanf(text, "%d>%d:%d-%d:%d", &g.Home, &g.Away, &g.Score[0], &g.Score[1], &g.Touchdowns[0]); n < 2 {
			t.Fatalf("%s: %v", text, err)
		}
		s.Games = append(s.Games, g)
	}
	return s
}

func reason(rows []Row, team game.ClubID) string {
	return rows[placeOf(rows, team)].Reason(func(id game.ClubID) string { return fmt.Sprint(id) })
}

func TestEachStepWithinADivision(t *testing.T) {
	for step, games := range map[Step]string{
		HeadToHead:         "2>1 1>17 18>2",
		DivisionRecord:     "2>3 17>2 1>17 4>1",
		CommonGames:        "2>17 17>1 1>5 6>2",
		ConferenceRecord:   "2>5 17>2 1>18 6>1",
		StrengthOfVictory:  "2>17 1>18 17>19",
		StrengthOfSchedule: "2>17 1>18 19>2 20>1 21>20",
		ConferenceRanking:  "2>17:30-10 1>18",
		LeagueRanking:      "2>17:30-20 1>18 19>20:25-24",
		NetCommonPoints:    "2>17:40-10 1>17:20-5",
		NetPoints:          "2>17:40-10 1>18:20-5",
		NetTouchdowns:      "2>17:20-10:2 1>18:20-10:1",
	} {
		if got := reason(after(t, games).Standings().Conferences[0].Divisions[0].Rows, 2); got != "ahead of 1 on "+string(step) {
			t.Errorf("%s: got %q", step, got)
		}
	}
}

func TestEachStepAcrossDivisions(t *testing.T) {
	for step, games := range map[Step]string{
		HeadToHead:          "5>1 1>17 18>5",
		ConferenceRecord:    "5>9 17>5 1>17 10>1",
		CommonGames:         "5>17 5>18 5>19 5>20 1>17 1>18 1>19 20>1 1>21 22>5",
		StrengthOfVictory:   "5>17 1>18 17>19",
		StrengthOfSchedule:  "5>17 1>18 19>5 20>1 21>20",
		ConferenceRanking:   "5>17:30-10 1>18",
		LeagueRanking:       "5>17:30-20 1>18 19>20:25-24",
		NetConferencePoints: "5>9:40-10 1>10:20-5",
		NetPoints:           "5>17:40-10 1>18:20-5",
		NetTouchdowns:       "5>17:20-10:2 1>18:20-10:1",
	} {
		if got := reason(after(t, games).Standings().Conferences[0].Seeds, 5); got != "ahead of 1 on "+string(step) {
			t.Errorf("%s: got %q", step, got)
		}
	}
}

func TestHarderTies(t *testing.T) {
	for name, tc := range map[string]struct {
		games string
		team  game.ClubID
		want  string
	}{
		"fewer than four common games do not count": {"1>17 17>5 5>18 19>1 18>20 18>21 18>22", 5, "ahead of 1 on strength of victory"},
		"a sweep of three":                          {"9>1 9>5 17>9 18>9 1>19 1>20 21>1 5>22 5>23 24>5", 9, "ahead of 1 and 5 on head-to-head results"},
		"a win over one of two is no sweep":         {"1>5 17>1 5>18 9>13 19>9 14>1 1>20 5>21 22>5 9>23 24>9", 9, "ahead of 1 and 5 on conference record"},
		"the two left start again":                  {"5>1 1>13 14>5 9>17 15>9 14>19", 5, "ahead of 9 on conference record; ahead of 1 on head-to-head results"},
		"a division's order holds for wild cards":   {"1>17 3>2 2>18 19>3", 3, "ahead of 2 on place in the division"},
		"the coin": {"1>17 5>18 9>19 13>20", 1, "ahead of 5, 9 and 13 on the toss of a coin"},
		"nothing is tied before a game is played": {"", 1, ""},
	} {
		if got := reason(after(t, tc.games).Standings().Conferences[0].Seeds, tc.team); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestTheCoinIsTheSeasonsOwn(t *testing.T) {
	s := after(t, "1>17 2>18")
	s.Coin[0], s.Coin[1] = 2, 1
	if got := reason(s.Standings().Conferences[0].Divisions[0].Rows, 2); got != "ahead of 1 on the toss of a coin" {
		t.Errorf("got %q", got)
	}
}

func TestARowAddsUpItsGames(t *testing.T) {
	s := after(t, "1>2:7-7 1>3 1>5 17>1:9-3 18>1")
	s.Games = append(s.Games, Game{Competition: League, Home: 1, Away: 4}, Game{Competition: Playoff, Home: 1, Away: 4, Played: true})
	want := Row{Team: 1, Record: Record{2, 2, 1}, For: 60, Against: 56, Division: Record{1, 0, 1}, Conference: Record{2, 0, 1}, Streak: "L2"}
	rows := s.Standings().Conferences[0].Divisions[0].Rows
	got := rows[placeOf(rows, 1)]
	if got.Ahead, got.Seed = nil, 0; !reflect.DeepEqual(got, want) || got.String() != "2-2-1" || got.Division.Played() != 2 {
		t.Errorf("got %#v", got)
	}
}

func TestADeductionIsInHalfGames(t *testing.T) {
	s := after(t, "1>17 1>18 2>19 20>2")
	for halves, leader := range map[int]game.ClubID{1: 1, 3: 2} {
		s.Deductions = map[game.ClubID]int{1: halves}
		if rows := s.Standings().Conferences[0].Divisions[0].Rows; rows[0].Team != leader || rows[0].Seed != 1 {
			t.Errorf("less %d halves: %#v", halves, rows[0])
		}
	}
}
