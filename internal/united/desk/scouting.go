package desk

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// Watch returns the sides that a club fielded in a session.
type Watch func(club game.ClubID, session int) []state.SeenSide

// Scout sends the scouts to this session's matches (H.5). Questions about
// earlier ones were answered when they arrived.
func (d *Desk) Scout(watch Watch) {
	for _, order := range orders.Of[orders.Scout](d.Orders) {
		if order.Past(d.League.Session) {
			continue
		}
		if report, refusal := d.Ask(order, watch); !d.Refused(order, refusal) {
			d.Scouted = append(d.Scouted, report)
			d.Done(order, "the scout reports on "+d.League.Name(report.Club))
		}
	}
}

// Ask buys one scout's report. One that the club has is not charged again.
func (d *Desk) Ask(order orders.Scout, watch Watch) (state.ScoutReport, *rules.Refusal) {
	team, unknown := d.FindTeam(order.Club)
	if refusal := cmp.Or(d.During("H.5.1", "in a playing session", state.Playing), unknown); refusal != nil {
		return state.ScoutReport{}, refusal
	}
	report := state.ScoutReport{Club: team.ID, Session: cmp.Or(order.Session, d.League.Session)}
	if i := slices.IndexFunc(d.Club.Scouted, func(r state.ScoutReport) bool { return r.Club == report.Club && r.Session == report.Session }); i >= 0 {
		return d.Club.Scouted[i], nil
	}
	if report.Session > d.League.Session {
		return report, rules.Refuse("H.5.2", fmt.Sprintf("a scout cannot report on session %d before it is played", report.Session), "Ask about this session or an earlier one.")
	}
	if refusal := d.Afford(d.Rules.Cash.Scouting); refusal != nil {
		return report, refusal
	}
	if report.Sides = watch(team.ID, report.Session); len(report.Sides) == 0 {
		return report, rules.Refuse("H.5.1", fmt.Sprintf("there is no match of %s to watch in session %d", team.Name, report.Session), "There is no fee.")
	}
	d.Club.Book(fmt.Sprintf("Scouting %s, session %d", team.Name, report.Session), state.Funds{Cash: -d.Rules.Cash.Scouting})
	d.Club.Scouted = append(d.Club.Scouted, report)
	return report, nil
}
