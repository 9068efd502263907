package season

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
)

func eachSize(t *testing.T, test func(t *testing.T, a Alignment)) {
	for _, size := range []int{24, 30, 32} {
		t.Run(fmt.Sprint(size), func(t *testing.T) { test(t, aligned(t, size)) })
	}
}

func aligned(t testing.TB, size int) Alignment {
	a, err := Align(size)
	if err != nil || len(a.Teams()) != size {
		t.Fatalf("Align(%d) has %d teams: %v", size, len(a.Teams()), err)
	}
	return a
}

func stream(seed int) *dice.Stream { return dice.Seeded(uint64(seed)).Stream("test") }

// play draws and plays some weeks, with scores so low that ties are common.
func play(s *Season, from, to int, d *dice.Stream) {
	for week := from; week <= to; week++ {
		s.Draw(week)
		for _, g := range s.Week(week) {
			for !g.Played || g.Competition != League && g.Score[0] == g.Score[1] {
				g.Played, g.Score = true, [2]int{d.Below(12), d.Below(12)}
			}
		}
	}
}

func TestAlignRefusesOtherSizes(t *testing.T) {
	if _, err := Align(28); err == nil || !strings.Contains(err.Error(), "24, 30 or 32") {
		t.Errorf("got %v", err)
	}
}

func TestEveryScheduleIsFair(t *testing.T) {
	eachSize(t, func(t *testing.T, a Alignment) {
		var last *Season
		for number := 1; number <= 60; number++ {
			d := stream(number)
			s := New(a, number, last, d)
			play(&s, 1, RegularWeeks, d)
			for _, team := range s.tally() {
				checkSchedule(t, &s, team)
			}
			last = &s
		}
	})
}

func checkSchedule(t *testing.T, s *Season, team *team) {
	t.Helper()
	grounds, against, lastMet := "", map[game.ClubID]string{}, map[game.ClubID]int{}
	for _, g := range s.Games {
		if !g.Has(team.Team) {
			continue
		}
		ground, opponent := "H", g.Away
		if g.Away == team.Team {
			ground, opponent = "A", g.Home
		}
		if grounds += ground; len(grounds) != g.Week {
			t.Fatalf("season %d: game %d of team %d is in week %d", s.Number, len(grounds), team.Team, g.Week)
		}
		if week, met := lastMet[opponent]; met && g.Week-week < 4 {
			t.Errorf("season %d: %d meets %d in weeks %d and %d", s.Number, team.Team, opponent, week, g.Week)
		}
		against[opponent], lastMet[opponent] = against[opponent]+ground, g.Week
	}
	if strings.Count(grounds, "H") != 8 || strings.Count(grounds, "A") != 8 || strings.Contains(grounds, "HHHH") || strings.Contains(grounds, "AAAA") {
		t.Errorf("season %d: team %d plays %s", s.Number, team.Team, grounds)
	}
	for _, other := range s.tally() {
		got := against[other.Team]
		if rival := other.division == team.division && other.Team != team.Team; rival && got != "HA" && got != "AH" || !rival && len(got) > 1 {
			t.Errorf("season %d: %d meets %d %q", s.Number, team.Team, other.Team, got)
		}
	}
	if n := team.Conference.Played(); n != 12 {
		t.Errorf("season %d: team %d has %d conference games", s.Number, team.Team, n)
	}
}

func TestAllTeamsMeetWithinSixSeasons(t *testing.T) {
	eachSize(t, func(t *testing.T, a Alignment) {
		met := map[pair]bool{}
		var last *Season
		for number := 1; number <= 6; number++ {
			s := New(a, number, last, stream(number))
			play(&s, 1, RegularWeeks, stream(number))
			for _, g := range s.Games {
				met[pair{g.Home, g.Away}.sorted()] = true
			}
			last = &s
		}
		if n := len(a.Teams()); len(met) != n*(n-1)/2 {
			t.Errorf("%d pairs of %d met", len(met), n*(n-1)/2)
		}
	})
}

func TestDivisionWinnersMeetNextSeason(t *testing.T) {
	a := aligned(t, 32)
	first := New(a, 1, nil, stream(1))
	play(&first, 1, RegularWeeks, stream(1))
	met := map[pair]bool{}
	for _, g := range New(a, 2, &first, stream(2)).Games {
		met[pair{g.Home, g.Away}.sorted()] = true
	}
	for _, table := range first.Standings().Conferences {
		for i, one := range table.Seeds[:4] {
			for _, other := range table.Seeds[:i] {
				if !met[pair{one.Team, other.Team}.sorted()] {
					t.Errorf("%d does not meet %d", one.Team, other.Team)
				}
			}
		}
	}
}

func TestTheDiceDecideTheSchedule(t *testing.T) {
	a := aligned(t, 30)
	if !reflect.DeepEqual(New(a, 1, nil, stream(1)), New(a, 1, nil, stream(1))) {
		t.Error("the same dice gave two schedules")
	}
	if reflect.DeepEqual(New(a, 1, nil, stream(1)).Games, New(a, 1, nil, stream(2)).Games) {
		t.Error("other dice gave the same schedule")
	}
}

func BenchmarkNew(b *testing.B) {
	a, d := aligned(b, 32), stream(1)
	for b.Loop() {
		New(a, 1, nil, d)
	}
}

func BenchmarkStandings(b *testing.B) {
	s := New(aligned(b, 32), 1, nil, stream(1))
	play(&s, 1, RegularWeeks, stream(1))
	for b.Loop() {
		s.Standings()
	}
}
