package workbook

import (
	"slices"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/state"
)

const (
	// mostMatches is a club's usual limit of league matches in a session (A.2).
	mostMatches = 2
	// placingTries bounds the search for each match to be placed.
	placingTries = 200
)

// diary finds room for a division's matches in the sessions that remain.
type diary struct {
	sessions []int
	// booked counts a club's matches in a session at each end.
	booked map[date]match.Score
}

type date struct {
	club    game.ClubID
	session int
}

func newDiary(l *state.League) *diary {
	d := &diary{booked: map[date]match.Score{}}
	for session := max(1, l.Session); session <= l.Season.Sessions; session++ {
		d.sessions = append(d.sessions, session)
	}
	return d
}

// book enters a fixture, or with -1 takes it out.
func (d *diary) book(f *state.Fixture, change int) {
	for end, club := range f.Clubs {
		matches := d.booked[date{club, f.Session}]
		matches[end] += change
		d.booked[date{club, f.Session}] = matches
	}
}

func (d *diary) full(club game.ClubID, session int) bool {
	matches := d.booked[date{club, session}]
	return matches[match.Home]+matches[match.Away] >= mostMatches
}

// crowded reports whether one of the fixture's clubs has no room for it.
func (d *diary) crowded(f *state.Fixture) bool {
	return d.full(f.Clubs[match.Home], f.Session) || d.full(f.Clubs[match.Away], f.Session)
}

// place gives each fixture a session, and reports whether all found one. A
// fixture with no room turns out one that was placed earlier, to be placed again.
func (d *diary) place(fixtures []*state.Fixture, roll *dice.Stream) bool {
	if len(d.sessions) == 0 {
		return false
	}
	waiting, placed := slices.Clone(fixtures), map[int][]*state.Fixture{}
	for try := 0; len(waiting) > 0 && try < placingTries*len(fixtures); try++ {
		f := waiting[0]
		waiting, f.Session = waiting[1:], d.choose(f, roll)
		rivals := placed[f.Session]
		dice.Shuffle(roll, rivals)
		for _, club := range f.Clubs {
			i := slices.IndexFunc(rivals, func(other *state.Fixture) bool { _, plays := other.End(club); return plays })
			if i >= 0 && d.full(club, f.Session) {
				d.book(rivals[i], -1)
				waiting = append(waiting, rivals[i])
				rivals = slices.Delete(rivals, i, i+1)
			}
		}
		if d.crowded(f) {
			waiting = append(waiting, f)
		} else {
			d.book(f, 1)
			rivals = append(rivals, f)
		}
		placed[f.Session] = rivals
	}
	return len(waiting) == 0
}

// choose prefers a session with room, and of those one where the clubs have
// least to do, above all at the same end. With no room anywhere, any will serve.
func (d *diary) choose(f *state.Fixture, roll *dice.Stream) int {
	var best, halfFree []int
	least := 0
	for _, session := range d.sessions {
		cost, free := 0, 0
		for _, end := range match.Ends {
			if !d.full(f.Clubs[end], session) {
				matches := d.booked[date{f.Clubs[end], session}]
				cost, free = cost+3*matches[end]+matches[end.Other()], free+1
			}
		}
		switch {
		case free == 1:
			halfFree = append(halfFree, session)
		case free == 2 && (best == nil || cost < least):
			best, least = []int{session}, cost
		case free == 2 && cost == least:
			best = append(best, session)
		}
	}
	switch {
	case best != nil:
		return dice.Pick(roll, best)
	case halfFree != nil && roll.Below(10) > 0: // now and then any other, to get out of a rut
		return dice.Pick(roll, halfFree)
	}
	return dice.Pick(roll, d.sessions)
}
