// Package audit writes a finished season as a file that anyone can roll again.
// It holds only what the season's end has made public.
package audit

import (
	"encoding/json"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// format is the version of the file's layout.
const format = 1

type file struct {
	Game       string `json:"game"`
	Format     int    `json:"format"`
	Engine     int    `json:"engine"`
	League     string `json:"league"`
	Season     int    `json:"season"`
	Secret     string `json:"secret"`
	Commitment string `json:"commitment"`
	// Clubs holds the names, for the IDs from 1.
	Clubs    []string     `json:"clubs"`
	Draws    []state.Draw `json:"draws"`
	Sessions []session    `json:"sessions"`
}

type session struct {
	Session int              `json:"session"`
	Rules   *state.DiceRules `json:"rules"`
	Matches []played         `json:"matches"`
}

type played struct {
	Competition rules.Competition `json:"competition"`
	Round       int               `json:"round,omitempty"`
	Leg         int               `json:"leg,omitempty"`
	Clubs       [2]game.ClubID    `json:"clubs"`
	// Score is the one that stands. Unless it was awarded or corrected, it is the one rolled.
	Score     match.Score `json:"score"`
	Awarded   bool        `json:"awarded,omitempty"`
	Corrected bool        `json:"corrected,omitempty"`

	Sides  *[2]match.Side `json:"sides,omitempty"`
	Tie    *match.Tie     `json:"tie,omitempty"`
	Rolled *match.Result  `json:"rolled,omitempty"`
	Goals  []match.Goal   `json:"goals,omitempty"`
}

// Write returns the audit file of a league whose last match has just been played.
func Write(l *state.League, sessions []*state.Events, name string, engine int, secret dice.Secret) ([]byte, error) {
	f := file{
		Game: "united", Format: format, Engine: engine, League: name, Season: l.Season.Number,
		Secret: secret.Hex(), Commitment: secret.Commitment(), Clubs: l.ClubNames(), Draws: l.Season.Draws,
	}
	for _, events := range sessions {
		s := session{Session: events.Session, Rules: events.Dice}
		for _, m := range events.Matches {
			fixture := l.Season.Fixtures[m.Fixture]
			p := played{
				Competition: fixture.Competition, Round: fixture.Round, Leg: fixture.Leg, Clubs: fixture.Clubs,
				Score: fixture.Result.Score(), Awarded: fixture.Result.Awarded, Corrected: fixture.Result.Corrected,
				Tie: m.Tie, Rolled: m.Rolled, Goals: m.Goals,
			}
			if m.Rolled != nil {
				p.Sides = &[2]match.Side{*events.Side(m.Fixture, p.Clubs[match.Home]), *events.Side(m.Fixture, p.Clubs[match.Away])}
			}
			s.Matches = append(s.Matches, p)
		}
		if len(s.Matches) > 0 {
			f.Sessions = append(f.Sessions, s)
		}
	}
	data, err := json.MarshalIndent(f, "", " ")
	return append(data, '\n'), err
}
