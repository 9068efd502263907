package workbook

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/state"
)

// pairLegs parts a round's second legs from its other rows, and returns each
// by the clubs of its first leg.
func (b *bracket) pairLegs(entries []entry) (ties []entry, returns map[pairing]entry) {
	returns = map[pairing]entry{}
	if b.Competition.Legs() == 1 {
		return entries, returns
	}
	for _, e := range slices.SortedStableFunc(slices.Values(entries), func(a, b entry) int { return cmp.Compare(a.Session, b.Session) }) {
		out := reversed(e.Clubs)
		if _, paired := returns[out]; !paired && slices.ContainsFunc(ties, func(first entry) bool { return first.Clubs == out }) {
			e.Leg, returns[out] = 2, e
		} else {
			e.Leg, ties = 1, append(ties, e)
		}
	}
	return ties, returns
}

func reversed(clubs pairing) pairing { return pairing{clubs[match.Away], clubs[match.Home]} }

// addLegs dates and settles the matches of the latest round. If it lists no
// second legs, they are made here and dated with the rounds to come.
func (b *bracket) addLegs(ties []entry, returns map[pairing]entry) {
	s := &b.rd.league.Season
	b.addLeg(ties)
	var seconds []entry
	for _, first := range ties {
		first.settle(nil)
		second, listed := returns[first.Clubs]
		switch {
		case listed:
			second.settle(first.Fixture)
			seconds = append(seconds, second)
		case len(returns) > 0:
			first.fail("", first.title()+" has no second leg", "List every second leg of the round, or none.")
		case first.Leg == 1:
			f := &state.Fixture{Competition: b.Competition, Round: first.Round, Leg: 2, Clubs: reversed(first.Clubs)}
			b.returns, s.Fixtures = append(b.returns, f), append(s.Fixtures, f)
		}
	}
	if len(seconds) > 0 {
		b.addLeg(seconds)
	}
}

// addLeg keeps a club from playing twice in one session of a cup.
func (b *bracket) addLeg(entries []entry) {
	after, last := b.lastSession(), 0
	for _, e := range entries {
		if e.Session <= after {
			e.fail("", fmt.Sprintf("%s is in session %d, but the %s's matches before it run to session %d", e.title(), e.Session, b.Competition, after),
				"Each round or leg needs a later session than the last.")
		}
		e.Round, last = len(b.Rounds), max(last, e.Session)
	}
	b.Sessions = append(b.Sessions, last)
}

func (b *bracket) lastSession() int { return slices.Max(append([]int{0}, b.Sessions...)) }
