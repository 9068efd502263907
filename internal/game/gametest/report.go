package gametest

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
)

// page shows any view as Go would print it.
func page[View any](title string, view View) game.Page {
	return game.NewPage(view, func() document.Document {
		return document.Document{Title: title, Blocks: []document.Block{document.Paragraph(fmt.Sprintf("%+v", view))}}
	})
}

// Standing is the JSON of a club's own page.
type Standing struct {
	Club  string `json:"club"`
	Coins int    `json:"coins"`
}

func (w *world) Show(id game.ClubID) game.Page {
	s := w.side(id)
	return page(s.Name, Standing{s.Name, s.Coins})
}

// Report is the JSON of a report. A stake is shown to its club and the GM.
type Report struct {
	game.Stamp
	Results []Result `json:"results"`
	// Reviewed counts the turns in the record of a finished season.
	Reviewed int `json:"reviewed"`
}

func (*world) Reports(record game.Record) (game.Edition, error) {
	report := Report{Stamp: record.Stamp, Reviewed: len(record.Season)}
	err := json.Unmarshal(record.Events, &report.Results)
	return report, err
}

// For hides the stakes that the reader may not see.
func (r Report) For(reader game.Reader) game.Page {
	r.Results = slices.Clone(r.Results)
	for i := range r.Results {
		if !reader.GM && reader.Club != game.ClubID(i+1) {
			r.Results[i].Stake = 0
		}
	}
	return page(fmt.Sprintf("%s, turn %d", r.League, r.Turn), r)
}
