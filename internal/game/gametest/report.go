package gametest

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
)

// page shows any view as Go would print it.
type page[T any] struct {
	title string
	view  T
}

func (p page[T]) MarshalJSON() ([]byte, error) { return json.Marshal(p.view) }

func (p page[T]) Document() document.Document {
	return document.Document{Title: p.title, Blocks: []document.Block{document.Paragraph(fmt.Sprintf("%+v", p.view))}}
}

// Standing is the JSON of a club's own page.
type Standing struct {
	Club  string `json:"club"`
	Coins int    `json:"coins"`
}

func (w *world) Show(id game.ClubID) game.Page {
	s := w.side(id)
	return page[Standing]{s.Name, Standing{s.Name, s.Coins}}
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
	return page[Report]{fmt.Sprintf("%s, turn %d", r.League, r.Turn), r}
}

type auditFile struct {
	Game   string     `json:"game"`
	Season int        `json:"season"`
	Secret string     `json:"secret"`
	Turns  [][]Result `json:"turns"`
}

// Audit writes a season's secret and rolls.
func (g Game) Audit(_ game.World, record game.Record, secret dice.Secret) ([]byte, error) {
	file := auditFile{g.Name(), record.Stamp.Turn / SeasonLength, secret.Hex(), make([][]Result, len(record.Season))}
	for i, events := range record.Season {
		if err := json.Unmarshal(events, &file.Turns[i]); err != nil {
			return nil, err
		}
	}
	return json.Marshal(file)
}

// VerifyAudit rolls a season again.
func (Game) VerifyAudit(data []byte) (game.Audit, error) {
	var file auditFile
	if err := json.Unmarshal(data, &file); err != nil {
		return game.Audit{}, err
	}
	secret, err := dice.ParseSecret(file.Secret)
	audit := game.Audit{Season: file.Season, Commitment: secret.Commitment()}
	for _, r := range slices.Concat(file.Turns...) {
		if audit.Matches++; roll(secret, r.Dice) != r.Roll {
			audit.Faults = append(audit.Faults, r.Dice+" was not rolled so")
		}
	}
	return audit, err
}
