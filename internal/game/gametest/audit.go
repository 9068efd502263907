package gametest

import (
	"encoding/json"
	"slices"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
)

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
