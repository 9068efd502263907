package united

import (
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/report"
)

// Tables gives the season's public tables.
func (e edition) Tables() table.Book { return report.Sheets(e.world.Public(), e.world.Almanac()) }
