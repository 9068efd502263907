package season

import (
	"slices"

	"github.com/postmatch/postmatch/internal/game"
)

const (
	wildCardWeek = RegularWeeks + 1
	// From this week, every team is in a bracket of eight at most.
	bracketWeek = wildCardWeek + 1
	bracketSize = 8
)

// The rounds of the playoffs, and the bracket of the last.
const (
	WildCardRound   = "Wild-card round"
	DivisionalRound = "Divisional round"
	ConferenceFinal = "Conference final"
	Final           = "Final"
	Championship    = "Championship"
)

// Draw adds the games of a week from 17 to 20, once the week before has been
// played. Drawing a week again replaces it and any that follow.
func (s *Season) Draw(week int) {
	if week < wildCardWeek || week > LastWeek {
		return
	}
	s.Games = slices.DeleteFunc(s.Games, func(g Game) bool { return g.Week >= week })
	if week == wildCardWeek {
		s.Seeds, s.Bowls = nil, nil
		for _, table := range s.Standings().Conferences {
			s.Seeds = append(s.Seeds, teamsOf(table.Seeds))
		}
	}
	if week == LastWeek {
		s.drawFinals()
	} else {
		s.drawConferences(week)
	}
	s.drawBowls(week)
}

func (s *Season) drawConferences(week int) {
	round := []string{WildCardRound, DivisionalRound, ConferenceFinal}[week-wildCardWeek]
	places := 1 << (LastWeek - 1 - week)
	for c, conference := range s.Conferences {
		groups := s.groups(s.contenders(c, week), week)
		s.knockOut(groups[0], places, Game{Week: week, Competition: Playoff, Round: round, Bracket: conference.Name})
		for _, beaten := range groups[1:] {
			s.knockOut(beaten, places, Game{Week: week, Competition: Consolation, Round: PlacingRound, Bracket: conference.Name})
		}
	}
}

// drawFinals matches the conferences' champions, their runners-up and so on.
func (s *Season) drawFinals() {
	first, second := s.groups(s.contenders(0, LastWeek), LastWeek), s.groups(s.contenders(1, LastWeek), LastWeek)
	for i := range first {
		g := Game{Week: LastWeek, Competition: Playoff, Round: Final, Bracket: Championship, Home: first[i][0], Away: second[i][0], Neutral: true}
		if i > 0 {
			g.Competition, g.Round = Consolation, placeGames[i-1]
		}
		s.Games = append(s.Games, g)
	}
}

// contenders are a conference's playoff teams by seed, less those beaten in
// the wild-card round once it is over.
func (s *Season) contenders(conference, week int) []game.ClubID {
	teams := s.Seeds[conference][:s.Conferences[conference].PlayoffTeams()]
	if week > wildCardWeek {
		teams, _ = s.part(teams, wildCardWeek)
	}
	return teams
}

// groups parts a bracket's teams by their results before the week: first the
// unbeaten, and last those who have lost every game.
func (s *Season) groups(teams []game.ClubID, week int) [][]game.ClubID {
	groups := [][]game.ClubID{teams}
	for past := bracketWeek; past < week; past++ {
		var next [][]game.ClubID
		for _, group := range groups {
			through, beaten := s.part(group, past)
			next = append(next, through, beaten)
		}
		groups = next
	}
	return groups
}

// part keeps the teams' order. A team with a bye goes through, as does the
// higher seed from a game that has no winner.
func (s *Season) part(teams []game.ClubID, week int) (through, beaten []game.ClubID) {
	games := s.Week(week)
	for _, team := range teams {
		if slices.ContainsFunc(games, func(g *Game) bool {
			winner, loser := g.Outcome()
			return loser == team || winner == 0 && g.Away == team
		}) {
			beaten = append(beaten, team)
		} else {
			through = append(through, team)
		}
	}
	return through, beaten
}

// knockOut draws the games that leave so many teams unbeaten. The top seeds
// have any byes.
func (s *Season) knockOut(seeds []game.ClubID, places int, like Game) {
	if games := len(seeds) - places; games > 0 {
		s.pairOff(seeds[len(seeds)-2*games:], like)
	}
}

// pairOff has the highest seed host the lowest, and so on inwards.
func (s *Season) pairOff(seeds []game.ClubID, like Game) {
	for i := range len(seeds) / 2 {
		like.Home, like.Away = seeds[i], seeds[len(seeds)-1-i]
		s.Games = append(s.Games, like)
	}
}
