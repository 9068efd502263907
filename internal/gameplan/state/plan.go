package state

import (
	"encoding/json"

	"github.com/postmatch/postmatch/internal/gameplan/plan"
)

// Plan is a gameplan as its JSON, which is decoded only when it is needed.
type Plan string

// Store returns a gameplan as it is stored.
func Store(p *plan.Plan) Plan {
	data, _ := p.MarshalJSON() // a plan has nothing that JSON cannot hold
	return Plan(data)
}

// Read returns the gameplan.
func (stored Plan) Read() *plan.Plan {
	p := new(plan.Plan)
	if err := p.UnmarshalJSON([]byte(stored)); err != nil {
		panic(err) // only Store writes one, and a turn's digest guards it
	}
	return p
}

// MarshalJSON writes the plan as an object.
func (stored Plan) MarshalJSON() ([]byte, error) { return json.RawMessage(stored), nil }

// UnmarshalJSON keeps the object as it is.
func (stored *Plan) UnmarshalJSON(data []byte) error {
	*stored = Plan(data)
	return nil
}
