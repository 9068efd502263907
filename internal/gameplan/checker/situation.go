package checker

import (
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
)

// faults returns the findings about one situation.
func (s *survey) faults(u *use) []Finding {
	all := slices.Concat(s.emptyRanges(u), s.unreachable(u), s.earlyFake(u), s.missingCarriers(u), s.longYardage(u))
	for i := range all {
		all[i].Situation, all[i].Message = u.Number, "situation "+called(u.Situation)+" "+all[i].Message
	}
	return all
}

func (s *survey) emptyRanges(u *use) (findings []Finding) {
	if u.fits != nil {
		return nil
	}
	for c := range plan.Columns {
		r := *u.Range(c)
		holds := func(z plan.Zone) bool {
			span := s.plan.Parameters.Span(r, s.side, z.Regime)
			return u.Downs.Has(z.Down) && span.From <= span.To
		}
		switch span := s.plan.Parameters.Span(r, s.side, plan.Regime{Stretch: 1}); {
		case slices.ContainsFunc(s.zones, holds):
		case r.From.Code == 0 && r.To.Code == 0:
			findings = append(findings, Finding{Code: Backwards, Rule: c.Rule(), Message: fmt.Sprintf("has its %s backwards: %s", c, r),
				Remedy: fmt.Sprintf("Write %s.", plan.Range{From: r.To, To: r.From})})
		default:
			findings = append(findings, Finding{Code: Empty, Rule: "2.8",
				Message: fmt.Sprintf("has an empty range for %s: %s stands for %d to %d", c, r, span.From, span.To),
				Remedy:  "Change the range or the parameter. SY and FG gain 1 in a from box, and LY and HT lose 1 in a to box."})
		}
	}
	if findings == nil && (u.Downs.Has(4) || !u.Formation.IsKick()) {
		findings = append(findings, Finding{Code: Empty, Rule: "2.4", Message: "has boxes that no state fits all at once",
			Remedy: "Yards to down are never more than yards to line, overtime is always level and ends with minute 74, and kicks come only on 4th down."})
	}
	return findings
}

func (s *survey) unreachable(u *use) []Finding {
	if u.wins != nil {
		return nil
	}
	f := Finding{Code: Unreachable, Rule: "2.4", Message: "can never be reached: nothing fits it", Remedy: "Mend its header, or delete it."}
	if u.fits == nil {
		return []Finding{f}
	}
	var hiders []string
	for _, earlier := range s.uses {
		if slices.ContainsFunc(within(earlier.wins, new(bounds(u.fits))), func(win block) bool { return touches(u.fits, &win) }) {
			f.HiddenBy, hiders = append(f.HiddenBy, earlier.Number), append(hiders, called(earlier.Situation))
		}
	}
	f.Message = "can never be reached: it is hidden by " + english.And(hiders)
	f.Remedy = "Sort it in front, unless you are keeping it for a later sort (3.3)."
	f.Example = exampleOf(s.side, mostUsual(u.fits))
	return []Finding{f}
}

func (s *survey) earlyFake(u *use) []Finding {
	if s.side != plan.Offence || !u.Formation.IsKick() || u.Downs == plan.Downs(0).With(4) {
		return nil
	}
	return []Finding{{Code: EarlyFake, Rule: "2.17",
		Message: fmt.Sprintf("is a fake from formation %s, so it is skipped before 4th down", u.Formation),
		Remedy:  "Make its downs 4, or pick another formation."}}
}

func (s *survey) missingCarriers(u *use) (findings []Finding) {
	for i, call := range u.Calls {
		if call.IsPlay() && !u.Formation.Has(call.Play().Carrier) && slices.Index(u.Calls, call) == i {
			findings = append(findings, Finding{Code: MissingCarrier, Rule: "2.17",
				Message: fmt.Sprintf("calls %s (%s), but formation %s (%s) has no %s",
					call, call.Label().Name, u.Formation, u.Formation.Set().Name, call.Play().Carrier.Name()),
				Remedy: "The play will go badly. Pick another, or another formation."})
		}
	}
	return findings
}
