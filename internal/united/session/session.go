// Package session plays a United session, in order. A rehearsal takes one club
// through the same steps, so the checker's verdict is what the turn does.
package session

import (
	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/desk"
	"github.com/postmatch/postmatch/internal/united/market"
	"github.com/postmatch/postmatch/internal/united/season"
	"github.com/postmatch/postmatch/internal/united/state"
	"github.com/postmatch/postmatch/internal/united/view"
)

// Play plays the league's next session from one entry for each club.
func Play(l *state.League, entries []game.Entry, secret dice.Secret) *state.Events {
	public := view.Public(l)
	events := &state.Events{Format: state.Format, Season: l.Season.Number, Session: l.Session, Phase: l.Phase(), Rulings: l.Rulings}
	desks := make([]*desk.Desk, len(l.Clubs))
	for i, club := range l.Clubs {
		events.News = append(events.News, changeManager(club, entries[i])...)
		desks[i] = Seat(public, club, entries[i], l.NewID).Desk
		events.Diaries = append(events.Diaries, &desks[i].Diary)
	}

	events.Sales = beforeMatches(desks, func() { market.Deals(desks) })
	matches(l, desks, events, secret)
	events.Press = afterMatches(desks, Watch(l))
	for _, d := range desks {
		d.Discipline(func(date state.Date) bool { return l.Season.Fixtures[date.Fixture].Result.Awarded })
		d.KeepLastSide()
		d.Close()
		events.News = append(events.News, d.Rename(l.ClubNames())...)
		events.Transfers, events.Notes = append(events.Transfers, d.Transfers...), append(events.Notes, d.ForGM...)
	}

	moveOn(l, events, secret)
	for _, d := range desks {
		d.Books = d.Club.CloseBooks()
	}
	return events
}

// beforeMatches is the business that comes first: bonuses, sales and youth,
// deals, the auction and the agent, and then coaching.
func beforeMatches(desks []*desk.Desk, deals func()) []state.Sale {
	for _, d := range desks {
		d.Open()
		d.PickSquad()
		market.Sell(d, false)
		d.Discover()
	}
	deals()
	auction := market.NewAuction(desks)
	auction.Hold()
	auction.Agent()
	for _, d := range desks {
		market.List(d)
		market.Draft(d)
		d.BuyGPPs()
		d.AdmitSchoolboy()
		d.Coach()
	}
	return auction.Sales
}

// afterMatches is the late sales, scouting, and the post. It returns the press.
func afterMatches(desks []*desk.Desk, watch desk.Watch) (press []state.Press) {
	for _, d := range desks {
		market.Sell(d, true)
		d.TurnAwaySchoolboys()
		d.Scout(watch)
		press = append(press, d.Correspond()...)
	}
	return press
}

// moveOn makes the cup draws, ends or begins a season, and lists the next lots.
func moveOn(l *state.League, events *state.Events, secret dice.Secret) {
	season.Advance(&l.Season, secret)
	switch {
	case l.Session == l.Season.Sessions:
		season.Close(l, events)
	case l.Phase() == state.Signing:
		season.Begin(l, l.Season.Number+1, l.Season.Order(l.Rules.Rules), secret)
		l.Session = 0
		for _, club := range l.Clubs {
			club.Scouted, club.Assistant = nil, state.Assistant{}
		}
	}
	l.Session++
	l.Rulings = nil
	for _, club := range l.Clubs {
		club.Vetoes = nil
	}
	market.Relist(l, secret)
}

// changeManager ends the arrangements of a manager who has gone.
func changeManager(club *state.Club, entry game.Entry) (news []string) {
	if entry.Managers != club.Managers && club.Managers > 0 {
		news = []string{club.Name + " have a new manager."}
	}
	if entry.Managers != club.Managers || !entry.Managed && entry.Managers > 0 {
		club.Managers, club.Assistant = entry.Managers, state.Assistant{}
	}
	return news
}
