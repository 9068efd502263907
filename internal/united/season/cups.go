package season

import (
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// Advance draws each cup round whose clubs are now known, and names the winner
// of each finished cup.
func Advance(s *state.Season, secret dice.Secret) {
	for _, cup := range s.Cups {
		var clubs []game.ClubID
		if len(cup.Rounds) > 0 {
			clubs, _ = Survivors(s, cup, len(cup.Rounds))
		} else if main, round := s.Cup(rules.Cup), Feeder[cup.Competition]; main != nil && round > 0 && round <= len(main.Rounds) {
			_, clubs = Survivors(s, main, round)
		}
		switch {
		case len(clubs) == 1:
			cup.Winner = clubs[0]
		case len(clubs) > 1:
			drawRound(s, cup, clubs, secret)
		}
	}
}

// Survivors returns the clubs that came through a round and those that went
// out, or none while a tie is undecided.
func Survivors(s *state.Season, cup *state.Cup, round int) (through, out []game.ClubID) {
	through = slices.Clone(cup.Rounds[round-1].Byes)
	for _, f := range s.Fixtures {
		if f.Competition != cup.Competition || f.Round != round || !f.Decides() {
			continue
		}
		if f.Result == nil {
			return nil, nil
		}
		end, _ := f.End(f.Result.Through)
		through, out = append(through, f.Clubs[end]), append(out, f.Clubs[end.Other()])
	}
	return through, out
}

// drawRound gives byes to the first clubs out of the hat, and pairs the rest.
func drawRound(s *state.Season, cup *state.Cup, clubs []game.ClubID, secret dice.Secret) {
	round := len(cup.Rounds) + 1
	order := draw(s, fmt.Sprintf("%s round %d", cup.Competition, round), clubs, secret)
	byes := 1<<Rounds(len(clubs)) - len(clubs)
	cup.Rounds = append(cup.Rounds, state.Round{Name: RoundName(round, len(clubs)), Byes: order[:byes]})
	legs := cup.Competition.Legs()
	for leg := range legs {
		for pair := range slices.Chunk(order[byes:], 2) {
			f := &state.Fixture{
				Session: cup.Sessions[(round-1)*legs+leg], Competition: cup.Competition, Round: round,
				Clubs: [2]game.ClubID{match.Home: pair[leg], match.Away: pair[1-leg]},
			}
			if legs > 1 {
				f.Leg = leg + 1
			}
			s.Fixtures = append(s.Fixtures, f)
		}
	}
}

// RoundName names a round by the number of clubs that are in it.
func RoundName(round, clubs int) string {
	if last := []string{state.Final, "semi-final", "quarter-final"}; Rounds(clubs) <= len(last) {
		return last[Rounds(clubs)-1]
	}
	return fmt.Sprintf("round %d", round)
}
