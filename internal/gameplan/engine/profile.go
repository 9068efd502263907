package engine

import (
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// profile is a play's odds with no edge, worked out once from its attributes.
type profile struct {
	playbook.Play
	category playbook.Category
	flags    *flags
	// trouble is the chance that a run is stuffed, or a passer hurried.
	trouble, breakout, fumble, sideline rules.Chance
	// gain is an ordinary run's past its push, or a catch's past its depth.
	loss, gain rules.Length
	// The line's push is from push to push+pushSpread, and near the marker it loses some quarters of the squeeze.
	push, pushSpread, squeezed rules.Length
	// passes and long are what the play adds to the team's habits, and byPasses
	// and byLong its edge for each 16 percent of those.
	passes, long, byPasses, byLong int
	matchups                       [playbook.Calls]matchup
	fits                           [playbook.Formations]fit
}

// sidelineChances is the chance of ending out of bounds, by a play's width.
var sidelineChances = [...]rules.Chance{200, 400, 1000, 2000, 3500}

func (m *Model) profileOf(p *playbook.Play) profile {
	e := &m.Edges
	f := profile{Play: *p, category: p.Category(), sideline: sidelineChances[p.Width], passes: -e.UsualPasses << shareBits, long: -e.UsualLong << shareBits}
	if !p.Pass {
		m.profileRun(&f)
		return f
	}
	r, risk := &m.Pass, p.Risk
	f.flags, f.fumble = &m.flags[passFlags], m.Turnovers.CatchFumble
	f.trouble, f.breakout = r.Hurried+rules.Chance(p.Time)*r.HurriedByTime, r.Breakout+rules.Chance(risk)*r.BreakoutByRisk
	f.gain = r.AfterCatch + rules.Length(risk)*r.AfterCatchByRisk
	f.passes, f.byPasses, f.byLong = f.passes+100<<shareBits, -int(e.Lean), int(e.LeanDeep)/2
	if f.category == playbook.LongPass {
		f.long, f.byLong = f.long+100<<shareBits, -int(e.LeanDeep)
	}
	return f
}

func (m *Model) profileRun(f *profile) {
	r, risk := &m.Run, f.Risk
	f.flags, f.byPasses = &m.flags[runFlags], int(m.Edges.Lean)
	// Each handing-on of the ball is a chance to drop it.
	f.fumble = m.Turnovers.RunFumble * rules.Chance(8+f.Feint+f.Option) / 8
	f.trouble, f.breakout = r.Stuffed+rules.Chance(risk)*r.StuffedByRisk, r.Breakout+rules.Chance(risk)*r.BreakoutByRisk
	f.loss, f.gain = r.Loss+rules.Length(risk+f.Width/2)*r.LossByRisk, r.Gain+rules.Length(risk)*r.GainByRisk
	f.push, f.pushSpread, f.squeezed = r.Push, r.PushSpread, rules.Length(6-f.Power)
	if risk > 0 {
		return
	}
	// With no risk, a back is sure of two yards and seldom gets more. A sneak is sure of one, in any crowd.
	f.push, f.pushSpread, f.gain, f.loss, f.breakout = 22, 15, f.gain/2, f.loss/2, f.breakout/2
	if f.Carrier == playbook.Quarterback {
		f.push, f.squeezed, f.breakout = 12, 0, f.breakout/4
	}
}
