package workbook

import (
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/state"
)

var otherClubColumn = required("Other club", "with")

var vetoesForm = &form{
	name:    "Vetoes",
	columns: []table.Column{clubColumn, otherClubColumn},
	about:   "Each pair of clubs whose deals the GM forbids in the next session.",
}

func (rd *reader) readVetoes() {
	for _, r := range rd.rows(vetoesForm) {
		rd.league.Vetoes = append(rd.league.Vetoes, [2]game.ClubID{r.clubID(clubColumn), r.clubID(otherClubColumn)})
	}
}

func writeVetoes(l *state.League) table.Sheet {
	rows := make([]cells, len(l.Vetoes))
	for i, pair := range l.Vetoes {
		rows[i] = cells{clubColumn.Name: clubName(l, pair[0]), otherClubColumn.Name: clubName(l, pair[1])}
	}
	return vetoesForm.sheet(rows)
}
