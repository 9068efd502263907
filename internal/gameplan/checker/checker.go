// Package checker finds exactly what is wrong with a gameplan, by reasoning
// about its ranges, and explains which situation applies in a state.
package checker

import (
	"fmt"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
)

// Code says what kind of finding it is.
type Code string

// The kinds of finding.
const (
	// Gap is states that can arise and that no situation covers (2.5).
	Gap Code = "gap"
	// Unreachable is a situation that is never the first to fit (2.4).
	Unreachable Code = "unreachable"
	// Backwards is a range of numbers from high to low.
	Backwards Code = "backwards"
	// Empty is a header that holds nothing, given the parameters.
	Empty Code = "empty"
	// MissingCarrier is a play for a man whom the formation lacks.
	MissingCarrier Code = "carrier"
	// EarlyFake is a kick formation listed for downs before the fourth (2.17).
	EarlyFake Code = "fake"
	// LongYardage is the hazard of moving long yardage across ten (4.1).
	LongYardage Code = "long-yardage"
	// AgainstKicks is an ordinary defence that also meets punts and field goals (2.12).
	AgainstKicks Code = "kicks"
)

// Finding is a warning about a gameplan, which can still be played as it is.
type Finding struct {
	Code Code `json:"code"`
	// Situation is 0 for a gap.
	Situation plan.Number `json:"situation"`
	Rule      string      `json:"rule"`
	Message   string      `json:"message"`
	Remedy    string      `json:"remedy,omitempty"`
	Example   *Example    `json:"example,omitempty"`
	// HiddenBy lists the situations that take an unreachable one's states.
	HiddenBy []plan.Number `json:"hidden_by,omitempty"`
}

// Check returns every finding, the offence's first.
func Check(p *plan.Plan) (findings []Finding) {
	for _, side := range plan.Sides {
		s := surveyOf(p, side)
		for _, gap := range s.gaps() {
			findings = append(findings, gap.finding(side))
		}
		for _, use := range s.uses {
			findings = append(findings, s.faults(use)...)
		}
		findings = append(findings, s.kickHint()...)
	}
	return findings
}

// Problem returns the finding as a warning about a line, or about the whole file if that is 0.
func (f Finding) Problem(line int) game.Problem {
	remedy := f.Remedy
	if f.Example != nil {
		remedy = fmt.Sprintf("For example: %s. %s", f.Example, remedy)
	}
	return game.Problem{Line: line, Severity: game.Warning, Rule: f.Rule, Message: f.Message, Remedy: remedy}
}

// called is as in "4 (1ST FG)".
func called(s *plan.Situation) string {
	if s.Name == "" {
		return fmt.Sprint(s.Number)
	}
	return fmt.Sprintf("%d (%s)", s.Number, s.Name)
}
