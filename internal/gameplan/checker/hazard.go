package checker

import (
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
)

// longYardage finds what is left behind when long yardage moves across ten (4.1).
func (s *survey) longYardage(u *use) []Finding {
	const ten = plan.FirstDownYards
	long, firstOnly := s.plan.Parameters.Value(plan.LY, s.side, plan.Regime{}), u.Downs == plan.Downs(0).With(1)
	firstDown := everything
	firstDown.downs = plan.Downs(0).With(1)
	// shown holds the states that go wrong.
	var shown []block
	f := Finding{Code: LongYardage, Rule: "4.1"}
	switch {
	case long <= ten && u.ToDown.From.Code == plan.LY && !firstOnly:
		shown = within(u.wins, firstDown.with(plan.ToDown, ten, ten))
		f.Message = fmt.Sprintf("is for long yardage, but that is %d, so it takes an ordinary 1st and 10", long)
		f.Remedy = "End the first-down situations' yards to down at 10, not LY, and sort them in front of it."
	case long > ten+1 && u.ToDown.To == plan.Bound{N: ten} && firstOnly:
		for _, fit := range u.fits {
			shown = append(shown, within(s.uncovered, fit.with(plan.ToDown, ten+1, long-1))...)
		}
		f.Message = fmt.Sprintf("stops at 1st and 10, but long yardage does not begin until %d", long)
		f.Remedy = "End its yards to down at LY."
	}
	if shown == nil {
		return nil
	}
	f.Example = exampleOf(s.side, mostUsual(shown))
	return []Finding{f}
}

// kickHint names the defences that meet kicks though they do not ask to (2.12, 2.18).
func (s *survey) kickHint() []Finding {
	f := Finding{Code: AgainstKicks, Rule: "2.12",
		Remedy: "That is safe against a fake, but weakens the return or block. To leave kicks to the special teams, list the formations as XPF."}
	var guilty []string
	for _, u := range s.uses {
		if !u.Against.Except || !slices.ContainsFunc(u.wins, func(b block) bool { return b.formations&kicks != 0 }) {
			continue
		}
		if guilty = append(guilty, called(u.Situation)); f.Example == nil {
			f.Situation, f.Example = u.Number, exampleOf(s.side, mostUsual(within(u.wins, everything.only(kicks))))
		}
	}
	if guilty == nil {
		return nil
	}
	f.Message = "punts or field goals are met by the ordinary defence of " + english.And(guilty)
	return []Finding{f}
}
