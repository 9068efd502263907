package view

import "github.com/postmatch/postmatch/internal/gameplan/state"

// SeasonPlayed returns the season that a week belonged to, as the week left it,
// with what each team's box scores add up to, in the order of Teams.
func (v *League) SeasonPlayed(events *state.Events) (Season, []state.Totals) {
	if events.Final != nil {
		return v.seasonOf(events.Final), events.Final.Totals
	}
	return v.Season, v.season.Totals
}
