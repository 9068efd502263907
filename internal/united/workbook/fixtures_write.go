package workbook

import (
	"strconv"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

func writeFixtures(l *state.League) table.Sheet {
	var rows []cells
	type round struct {
		competition rules.Competition
		number      int
	}
	begun := map[round]bool{}
	for _, f := range l.Season.Fixtures {
		if this := (round{f.Competition, f.Round}); f.Round > 0 && !begun[this] {
			begun[this] = true
			for _, club := range l.Season.Cup(f.Competition).Rounds[f.Round-1].Byes {
				rows = append(rows, cells{
					competitionColumn.Name: f.Competition.String(), roundColumn.Name: strconv.Itoa(f.Round),
					homeColumn.Name: clubName(l, club), awayColumn.Name: bye,
				})
			}
		}
		rows = append(rows, fixtureCells(l, f))
	}
	return fixturesForm.sheet(rows)
}

func fixtureCells(l *state.League, f *state.Fixture) cells {
	row := cells{
		sessionColumn.Name: strconv.Itoa(f.Session), competitionColumn.Name: f.Competition.String(), roundColumn.Name: english.UnlessZero(f.Round),
		homeColumn.Name: clubName(l, f.Clubs[match.Home]), awayColumn.Name: clubName(l, f.Clubs[match.Away]),
		forfeitColumn.Name: clubName(l, f.Forfeit),
	}
	if result := f.Result; result != nil {
		row.putScore(goalsColumns, &result.FullTime)
		row.putScore(extraColumns, result.ExtraTime)
		row.putScore(kicksColumns, result.ShootOut)
		row[throughColumn.Name] = clubName(l, result.Through)
		row[awardedColumn.Name], row[correctedColumn.Name] = yesIf(result.Awarded), yesIf(result.Corrected)
	}
	return row
}

func (row cells) putScore(columns scoreColumns, score *match.Score) {
	if score != nil {
		for end, goals := range score {
			row[columns[end].Name] = strconv.Itoa(goals)
		}
	}
}
