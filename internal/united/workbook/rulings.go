package workbook

import (
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/state"
)

var rulingColumn = required("Ruling")

var rulingsForm = &form{
	name: "Rulings", sparse: true,
	columns: []table.Column{rulingColumn},
	about:   "The GM's rulings since the last session, to be printed in the next public report.",
}

func (rd *reader) readRulings() {
	for _, r := range rd.rows(rulingsForm) {
		if r.need(rulingColumn) {
			rd.league.Rulings = append(rd.league.Rulings, r.text(rulingColumn))
		}
	}
}

func writeRulings(l *state.League) table.Sheet {
	rows := make([]cells, len(l.Rulings))
	for i, ruling := range l.Rulings {
		rows[i] = cells{rulingColumn.Name: ruling}
	}
	return rulingsForm.sheet(rows)
}
