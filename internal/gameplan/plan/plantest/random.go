// Package plantest makes random gameplans for tests.
package plantest

import (
	"slices"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// names has some that are hard to tell from other boxes.
var names = []string{"", "SHORT", "ONE YD 3", "3", "1 to 5", "A, B; C", `"GO"`, "DELETE", "2ND & 10", "ÉCRAN"}

// Random returns the legal gameplan of a seed. Most have gaps and hidden situations.
func Random(seed uint64) *plan.Plan {
	r, p := dice.Seeded(seed).Stream("plan"), plan.New()
	q := &p.Parameters
	q.NFG, q.SYO, q.SYD, q.HUT = 1+r.Below(50), 1+r.Below(9), 1+r.Below(9), 30+r.Below(30)
	q.LFG, q.LYO, q.LYD = q.NFG+r.Below(51-q.NFG), max(5, q.SYO+1+r.Below(12)), max(5, q.SYD+1+r.Below(12))
	p.FourthDown.Near = dice.Pick(r, []plan.Nerve{plan.Always, plan.OnShort, plan.WhenLosing, plan.Never})
	p.SpecialTeams.PuntReturn = dice.Pick(r, []playbook.Call{playbook.PuntReturn, playbook.LongPuntReturn, playbook.PuntBlock})
	for _, side := range plan.Sides {
		holes := r.Below(3) == 0
		for i := range plan.Number(r.Below(plan.PerSide + 1)) {
			if !holes || r.Below(4) > 0 {
				p.Situations = append(p.Situations, situation(r, side.First()+i))
			}
		}
	}
	return p
}

func situation(r *dice.Stream, n plan.Number) plan.Situation {
	s := plan.Situation{Number: n, Name: dice.Pick(r, names), Downs: plan.Downs(min(15, 1+r.Below(22))), Reaction: plan.Reaction(dice.Pick(r, []byte("01234ER")))}
	for c := range plan.Columns {
		*s.Range(c) = plan.Range{From: bound(r, c, c.Widest().From), To: bound(r, c, c.Widest().To)}
	}
	calls := playbook.Plays
	if n.Side() == plan.Offence {
		s.Formation = playbook.Formation(r.Below(int(playbook.Formations)))
	} else {
		calls, s.Against.Except = playbook.Defences, r.Below(4) > 0
		for r.Below(3) == 0 || !s.Against.Except && s.Against.Formations == nil {
			f := dice.Pick(r, []playbook.Formation{0, 5, 10, playbook.PuntFormation})
			if !slices.Contains(s.Against.Formations, f) {
				s.Against.Formations = append(s.Against.Formations, f)
			}
		}
	}
	for range 1 + r.Below(plan.MostCalls) {
		s.Calls = append(s.Calls, dice.Pick(r, calls))
	}
	return s
}

func bound(r *dice.Stream, c plan.Column, widest plan.Bound) plan.Bound {
	switch roll, limits := r.Below(10), c.Limits(); {
	case roll == 0:
		return plan.Bound{N: limits.From + r.Below(limits.To-limits.From+1)}
	case roll < 3 && c.Codes() != nil:
		return plan.Bound{Code: dice.Pick(r, c.Codes())}
	}
	return widest
}
