package week

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/gameplan/desk"
	"github.com/postmatch/postmatch/internal/gameplan/invent"
	"github.com/postmatch/postmatch/internal/gameplan/state"
)

// sign gives each free agent to the highest bid, and of equal ones to the worse record.
func (w *week) sign() {
	var bidders []*desk.Desk
	for _, id := range w.Season.DraftOrder() {
		if d := w.desk(id); d.Bid != nil {
			bidders = append(bidders, d)
		}
	}
	slices.SortStableFunc(bidders, func(a, b *desk.Desk) int { return cmp.Compare(b.Bid.LP, a.Bid.LP) })
	w.FreeAgents = slices.Clone(w.FreeAgents)
	for _, d := range bidders {
		i := slices.Index(w.FreeAgents, d.Bid.Player)
		if i < 0 {
			d.Done(fmt.Sprintf("Your bid for %s is beaten, and costs nothing.", d.Bid.Player))
			continue
		}
		p := w.FreeAgents.Take(i)
		d.Own.Players.Add(p)
		d.Own.Book("Signing "+p.Name, state.Funds{LP: -d.Bid.LP})
		d.Done(p.String() + " signs for you.")
		w.announce(d.Own.ID, p, fmt.Sprintf("signed for %d losing points", d.Bid.LP))
	}
}

// release makes free agents of the players who have been waived.
func (w *week) release() {
	for _, d := range w.desks {
		for _, p := range d.Waived {
			w.FreeAgents.Add(p)
			w.announce(d.Own.ID, p, "waived")
		}
		d.Waived = nil
	}
}

func (w *week) openDraft() {
	r := w.Rules.Rules
	class := invent.NewScout(r, w.Everybody()...).Rookies(w.dice("draft class"), state.Rounds*len(w.Teams)+r.League.Draft.Spare)
	w.Draft = state.Draft{Class: class, Order: w.Season.DraftOrder()}
	for _, team := range w.Teams {
		team.Book("Ahead of the draft", state.Funds{LP: r.League.LosingPoints.Draft})
	}
}

func (w *week) draft() {
	round := state.Round(w.Week)
	if round == 0 {
		return
	}
	for _, id := range w.Draft.Order {
		number := w.Draft.Choice(w.Team(id))
		w.Draft.Picks = append(w.Draft.Picks, state.Pick{Round: round, Team: id, Number: number})
		p := w.Draft.Class[number-1]
		w.desk(id).Done(fmt.Sprintf("You draft number %d, %s (%s), who joins when the season ends.", number, p, p.Strengths))
		w.announce(id, p, fmt.Sprintf("drafted in round %d", round))
	}
}
