package desk

import (
	"fmt"

	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// Discipline adds up the session's hardness, and suspends the best outfield
// player at each multiple of the limit (H.3.2). A match that was awarded costs
// no disciplinary points, and its GPPs come back (K.3.1e).
func (d *Desk) Discipline(awarded func(state.Date) bool) {
	if d.League.Phase != state.Playing {
		return
	}
	counts, limit := &d.Club.Counts, d.Rules.Discipline.Suspension
	before := counts.Discipline
	for _, fielded := range d.Sides {
		switch {
		case fielded.Side == nil:
		case awarded(fielded.Date):
			d.Club.Book(fmt.Sprintf("GPPs back from %s (K.3.1)", fielded.Slot), state.Funds{GPP: fielded.Side.Bonus.GPP.Sum()})
		default:
			counts.Discipline += fielded.Side.Bonus.Grade.Of(d.Rules.Discipline.Points)
		}
	}
	for _, p := range d.Club.Players {
		p.Suspended = false
	}
	if d.League.Session == d.League.Sessions { // H.3.3
		return
	}
	for range counts.Discipline/limit - before/limit {
		if p := d.bestOutfielder(); p != nil {
			p.Suspended = true
			d.Notes = append(d.Notes, fmt.Sprintf("With %d disciplinary points, the club loses %s for the next session (H.3.2).", counts.Discipline, p.Name))
		}
	}
}

// bestOutfielder passes over a man on the auction list, whom the club would not miss.
func (d *Desk) bestOutfielder() *state.Player {
	var best *state.Player
	for _, p := range d.Club.Players {
		if p.Position() != rules.GK && !p.Suspended && !p.Listed && (best == nil || p.Level > best.Level) {
			best = p
		}
	}
	return best
}

// KeepLastSide remembers the last league side that was named (K.3.1c).
func (d *Desk) KeepLastSide() {
	for _, fielded := range d.Sides {
		if fielded.Slot.Competition == rules.League && fielded.Side != nil && d.Named(fielded.Slot) != nil {
			d.Club.LastSide = fielded.Side
		}
	}
}
