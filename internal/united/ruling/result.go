package ruling

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/game/rulings"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/season"
	"github.com/postmatch/postmatch/internal/united/state"
)

var scoreForm = regexp.MustCompile(`^(\d{1,2}) ?[-–:] ?(\d{1,2})$`)

func (r *ruling) inSeason() error {
	if r.Session > r.Season.Sessions {
		return errors.New("the season's secret has been published, so its results are final")
	}
	return nil
}

// meetings returns two clubs' fixtures in a competition, in the order of play.
func (r *ruling) meetings(args []string) (a, b *state.Club, meetings []*state.Fixture, err error) {
	competition, err := rules.ParseCompetition(args[0])
	if err = errors.Join(r.inSeason(), err); err != nil {
		return nil, nil, nil, err
	}
	if a, b, err = r.twoClubs(args[1], args[2]); err != nil {
		return nil, nil, nil, err
	}
	for _, f := range r.Season.Fixtures {
		if f.Competition == competition && slices.Contains(f.Clubs[:], a.ID) && slices.Contains(f.Clubs[:], b.ID) {
			meetings = append(meetings, f)
		}
	}
	slices.SortStableFunc(meetings, func(x, y *state.Fixture) int { return x.Session - y.Session })
	return a, b, meetings, nil
}

func correctScore(r *ruling, args []string) error {
	home, away, meetings, err := r.meetings(args)
	if err != nil {
		return err
	}
	m := scoreForm.FindStringSubmatch(args[3])
	if m == nil {
		return fmt.Errorf("%q is not a score such as 2-1", args[3])
	}
	for _, f := range meetings {
		if end, _ := f.End(home.ID); f.Result != nil && (end == match.Home || f.Competition.Neutral()) {
			result := &state.Result{}
			result.FullTime[end], _ = strconv.Atoi(m[1])
			result.FullTime[end.Other()], _ = strconv.Atoi(m[2])
			return r.overturn(f, result)
		}
	}
	return fmt.Errorf("%s have not played at home to %s in that competition", home.Name, away.Name)
}

func walkover(r *ruling, args []string) error {
	winner, loser, meetings, err := r.meetings(args)
	if err != nil {
		return err
	}
	for _, f := range slices.Backward(meetings) {
		switch end, _ := f.End(loser.ID); {
		case f.Session == r.Session:
			f.Forfeit = loser.ID
			r.announce(fmt.Sprintf("%s: %s are awarded their match with %s.", r.Season.Stage(f), winner.Name, loser.Name))
			return nil
		case f.Result != nil:
			forfeited := *f
			forfeited.Forfeit = loser.ID
			return r.overturn(f, season.Walkover(r.Rules.Rules, &forfeited, end))
		}
	}
	return fmt.Errorf("%s and %s have not met in that competition, and do not in the next session", winner.Name, loser.Name)
}

// overturn puts a new result in place of a played one, and mends the VPs and the cups.
func (r *ruling) overturn(f *state.Fixture, result *state.Result) error {
	was := f.Result
	if tie := r.Season.Tie(f); tie != nil && result.Through == 0 {
		result.Through = was.Through
		if aggregate := tie.Carried.Plus(result.FullTime); !aggregate.Level() {
			result.Through = f.Clubs[aggregate.Leader()]
		} else if result.ShootOut = was.ShootOut; was.ShootOut == nil {
			return errors.New("this tie must have a winner, and that score leaves it level")
		}
	}
	if result.Through != was.Through || f.Leg == 1 {
		if later := r.playedSince(f); later != nil {
			return fmt.Errorf("the %s has been played since: undo that session first", r.Season.Stage(later))
		}
	}
	if result.Through != was.Through {
		r.exchange(f)
	}
	result.Corrected, result.Totals, f.Result = true, was.Totals, result
	for _, end := range match.Ends {
		reward := func(score match.Score) rules.VP { return r.Rules.Reward(f.Competition, score[end], score[end.Other()]) }
		if club := r.Club(f.Clubs[end]); !slices.Contains(club.Books.Unpaid, f.Session) {
			club.Book("Corrected result (J.2.1)", state.Funds{VP: max(-club.VP, reward(result.FullTime)-reward(was.FullTime))})
		}
	}
	r.announce(fmt.Sprintf("%s: %s v %s stands as %s, not %s.",
		r.Season.Stage(f), r.Club(f.Clubs[match.Home]).Name, r.Club(f.Clubs[match.Away]).Name, result.Score(), was.Score()))
	return nil
}

// follows reports whether places in a round of a cup can depend on a fixture.
func follows(f *state.Fixture, cup rules.Competition, round int) bool {
	return cup == f.Competition && round > f.Round || f.Competition == rules.Cup && (cup == rules.Shield || cup == rules.Bowl)
}

func (r *ruling) playedSince(f *state.Fixture) *state.Fixture {
	for _, later := range r.Season.Fixtures {
		involved := slices.Contains(f.Clubs[:], later.Clubs[match.Home]) || slices.Contains(f.Clubs[:], later.Clubs[match.Away])
		secondLeg := later.Competition == f.Competition && later.Session > f.Session
		if later.Result != nil && involved && (secondLeg || follows(f, later.Competition, later.Round)) {
			return later
		}
	}
	return nil
}

// exchange gives each of a tie's clubs the other's place in the draws made since.
func (r *ruling) exchange(f *state.Fixture) {
	swap := func(clubs []game.ClubID) {
		for i, club := range clubs {
			if end, plays := f.End(club); plays {
				clubs[i] = f.Clubs[end.Other()]
			}
		}
	}
	for _, later := range r.Season.Fixtures {
		if follows(f, later.Competition, later.Round) {
			swap(later.Clubs[:])
			if !slices.Contains(later.Clubs[:], later.Forfeit) {
				later.Forfeit = 0
			}
		}
	}
	for _, cup := range r.Season.Cups {
		for i, round := range cup.Rounds {
			if follows(f, cup.Competition, i+1) {
				swap(round.Byes)
			}
		}
		if end, plays := f.End(cup.Winner); plays && cup.Competition == f.Competition {
			cup.Winner = f.Clubs[end.Other()]
		}
	}
}

func deduct(r *ruling, args []string) error {
	club, err := r.club(args[0])
	if err != nil {
		return err
	}
	points, err := rulings.Whole[int](args[1])
	if err = errors.Join(r.inSeason(), err); err != nil {
		return err
	}
	if r.Season.Deducted == nil {
		r.Season.Deducted = map[game.ClubID]int{}
	}
	r.Season.Deducted[club.ID] += points
	r.announce(fmt.Sprintf("The league points of %s change by %+d.", club.Name, -points))
	return nil
}
