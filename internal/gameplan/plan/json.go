package plan

import (
	"encoding/json"
	"strconv"

	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// MarshalJSON writes the plan for programs. To store one, print its form.
func (p *Plan) MarshalJSON() ([]byte, error) {
	o, t := p.FourthDown, p.SpecialTeams
	return json.Marshal(struct {
		Parameters   Parameters               `json:"parameters"`
		FourthDown   map[string]string        `json:"fourth_down"`
		SpecialTeams map[string]playbook.Call `json:"special_teams"`
		Situations   []Situation              `json:"situations"`
	}{
		p.Parameters,
		map[string]string{"TwoMin": o.TwoMin.String(), "Late": o.Late.String(), "Near": o.Near.String(), "Midfield": o.Midfield.String(), "Short": o.Short.String()},
		map[string]playbook.Call{"kickoff": t.Kickoff, "punt": t.Punt, "punt_return": t.PuntReturn, "kickoff_return": t.KickReturn},
		append([]Situation{}, p.Situations...),
	})
}

// MarshalJSON writes each box as the form has it.
func (s Situation) MarshalJSON() ([]byte, error) {
	ends := func(r Range) [2]string { return [2]string{r.From.String(), r.To.String()} }
	formation := s.Formation.String()
	if s.Number.Side() == Defence {
		formation = s.Against.String()
	}
	return json.Marshal(struct {
		Number    Number          `json:"number"`
		Name      string          `json:"name"`
		Downs     string          `json:"downs"`
		Score     [2]string       `json:"score"`
		ToDown    [2]string       `json:"to_down"`
		ToLine    [2]string       `json:"to_line"`
		Time      [2]string       `json:"time"`
		Formation string          `json:"formation"`
		Plays     []playbook.Call `json:"plays"`
		Reaction  string          `json:"reaction"`
	}{s.Number, s.Name, s.Downs.String(), ends(s.Score), ends(s.ToDown), ends(s.ToLine), ends(s.Time), formation, s.Calls, s.Reaction.String()})
}

// MarshalJSON writes the number, so that a list of them is not taken for bytes.
func (n Number) MarshalJSON() ([]byte, error) { return strconv.AppendInt(nil, int64(n), 10), nil }
