package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/state"
)

// Ranking is every team by one figure a game, the best first.
type Ranking struct {
	Title string   `json:"title"`
	Rows  []Ranked `json:"rows"`
}

// Ranked is one team's figure, to a tenth.
type Ranked struct {
	Club   string  `json:"club"`
	Figure float64 `json:"figure"`
}

var figures = []struct {
	title string
	// best is 1 if more is better, and -1 if less is.
	best  float64
	total func(*state.Totals) int
}{
	{"Points scored", 1, func(t *state.Totals) int { return t.For.Points }},
	{"Points allowed", -1, func(t *state.Totals) int { return t.Against.Points }},
	{"Rushing yards", 1, func(t *state.Totals) int { return t.For.RushYards }},
	{"Rushing yards allowed", -1, func(t *state.Totals) int { return t.Against.RushYards }},
	{"Passing yards", 1, func(t *state.Totals) int { return t.For.PassYards }},
	{"Passing yards allowed", -1, func(t *state.Totals) int { return t.Against.PassYards }},
	{"Sacks", 1, func(t *state.Totals) int { return t.Against.Sacks }},
	{"Turnover margin", 1, func(t *state.Totals) int { return t.Against.Turnovers - t.For.Turnovers }},
}

func (v *League) leaders(totals []state.Totals) []Ranking {
	rankings := []Ranking{}
	for _, figure := range figures {
		ranking := Ranking{Title: figure.title}
		for i := range totals {
			if t := &totals[i]; t.Games > 0 {
				ranking.Rows = append(ranking.Rows, Ranked{v.Teams[i].Name, tenths(figure.total(t), t.Games)})
			}
		}
		slices.SortStableFunc(ranking.Rows, func(a, b Ranked) int { return cmp.Compare(figure.best*b.Figure, figure.best*a.Figure) })
		if len(ranking.Rows) > 0 {
			rankings = append(rankings, ranking)
		}
	}
	return rankings
}

func tenths(total, count int) float64 {
	return math.Round(10*float64(total)/float64(max(1, count))) / 10
}

// Tendencies is what a team's box scores have shown this season.
type Tendencies struct {
	Games int `json:"games"`
	// RunShare is the percentage of its plays that were runs.
	RunShare int `json:"run_share"`
	// The yards a play that it gains, and those that it allows.
	Run         float64 `json:"yards_a_run"`
	Pass        float64 `json:"yards_a_pass"`
	RunAllowed  float64 `json:"yards_a_run_allowed"`
	PassAllowed float64 `json:"yards_a_pass_allowed"`
	// Plays and Defences add up the most-used calls of each game.
	Plays    []state.Use `json:"plays"`
	Defences []state.Use `json:"defences"`
}

// favourites is how many plays, and how many defences, tendencies name.
const favourites = 6

func tendencies(t *state.Totals) Tendencies {
	return Tendencies{
		Games: t.Games, RunShare: 100 * t.For.Rushes / max(1, t.For.Rushes+t.For.Dropbacks),
		Run: tenths(t.For.RushYards, t.For.Rushes), Pass: tenths(t.For.PassYards, t.For.Dropbacks),
		RunAllowed: tenths(t.Against.RushYards, t.Against.Rushes), PassAllowed: tenths(t.Against.PassYards, t.Against.Dropbacks),
		Plays: t.Shown.Top(favourites, playbook.Call.IsPlay), Defences: t.Shown.Top(favourites, playbook.Call.IsDefence),
	}
}
