package gameplan

import (
	"github.com/postmatch/postmatch/internal/gameplan/bulletin"
	"github.com/postmatch/postmatch/internal/table"
)

// Tables gives the season's public tables, and the week's box scores.
func (e *Edition) Tables() table.Book {
	public := e.world.public()
	season, totals := public.SeasonPlayed(e.events)
	return bulletin.Sheets(public, season, totals, e.public.Matches)
}
