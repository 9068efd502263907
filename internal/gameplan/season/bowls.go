package season

import (
	"slices"

	"github.com/postmatch/postmatch/internal/game"
)

// Bowl is a consolation bracket. Its last game has the bowl's name as its
// round.
type Bowl struct {
	Name string `json:"name"`
	// Teams are in order of seed.
	Teams []game.ClubID `json:"teams"`
}

const qualifyingRound = "Bowl qualifier"

// PlacingRound is a game between beaten teams, before the last week.
const PlacingRound = "Placing game"

var (
	bowlNames  = []string{"Granite Bowl", "Copper Bowl", "Timber Bowl"}
	placeGames = []string{"Third-place game", "Fifth-place game", "Seventh-place game"}
)

// drawBowls gives a game to the teams outside the playoffs. Week 17 sorts them
// into brackets, in which the beaten play on for places.
func (s *Season) drawBowls(week int) {
	switch week {
	case wildCardWeek:
		s.pairOff(s.outsiders(), Game{Week: week, Competition: Consolation, Round: qualifyingRound})
		return
	case bracketWeek:
		s.fillBowls()
	}
	for _, bowl := range s.Bowls {
		for i, group := range s.groups(bowl.Teams, week) {
			like := Game{Week: week, Competition: Consolation, Bracket: bowl.Name, Round: PlacingRound, Neutral: week == LastWeek}
			switch {
			case i == 0:
				like.Round = []string{"Quarter-final", "Semi-final", bowl.Name}[week-bracketWeek]
			case week == LastWeek:
				like.Round = placeGames[i-1]
			}
			s.knockOut(group, 1<<(LastWeek-week), like)
		}
	}
}

// outsiders are the teams that missed the playoffs, the best record first.
func (s *Season) outsiders() []game.ClubID {
	teams := s.DraftOrder()
	slices.Reverse(teams)
	for c := range s.Conferences {
		seeded := s.contenders(c, wildCardWeek)
		teams = slices.DeleteFunc(teams, func(team game.ClubID) bool { return slices.Contains(seeded, team) })
	}
	return teams
}

// fillBowls seeds the wild-card losers first, then the qualifiers' winners,
// then their losers.
func (s *Season) fillBowls() {
	var teams []game.ClubID
	for c := range s.Conferences {
		_, beaten := s.part(s.contenders(c, wildCardWeek), wildCardWeek)
		teams = append(teams, beaten...)
	}
	draft := s.DraftOrder()
	slices.SortFunc(teams, func(a, b game.ClubID) int { return slices.Index(draft, b) - slices.Index(draft, a) })
	winners, losers := s.part(s.outsiders(), wildCardWeek)
	s.Bowls = nil
	for bracket := range slices.Chunk(slices.Concat(teams, winners, losers), bracketSize) {
		s.Bowls = append(s.Bowls, Bowl{bowlNames[len(s.Bowls)], bracket})
	}
}
