package engine

import "github.com/postmatch/postmatch/internal/gameplan/rules"

// wipes gives the side that was fouled its choice, and reports whether it took
// the penalty in place of the play.
func (g *Game) wipes(foul *rules.Foul, end spot) bool {
	const likeliestFrom = 24
	p, by := &g.play, culprit(foul, g.Ball)
	gain := g.walkOff(by, foul.Yards)
	switch foul.When {
	case rules.AfterPlay:
		return false
	case rules.OnThrow:
		// The longer the ball is in the air, the likelier it is. In the end zone it goes to the 1.
		if !p.Facts.Has(Thrown) || g.rolls.below(likeliestFrom) >= p.Distance {
			return false
		}
		if by != g.Ball {
			gain = min(p.Distance, g.ToLine-1)
		}
	default:
	}
	if taken, played := g.worthOfPenalty(foul, by, gain), g.worthOfPlay(end); taken == played || (taken > played) == (by == g.Ball) {
		p.Facts |= Declined
		p.Foul, p.Culprit = foul, by
		return false
	}
	wiped := p.Facts & Untimed
	if end.toLine <= 0 {
		wiped |= WipedScore
	}
	p.Kind, p.Facts, p.Yards, p.Distance, p.Return = NoPlay, wiped, 0, 0, 0
	g.enforce(foul, by, gain)
	g.pauseClock()
	// A quarter cannot end on a foul by the defence.
	g.untimed = g.expired() && by != g.Ball
	return true
}

// worth is roughly the hundredths of a point that the offence can expect from a down.
func worth(down, toGo, toLine int) int {
	return 600 - 7*toLine - [...]int{0, 0, 50, 110, 220}[down] - 7*(min(toGo, 25)-toFirstDown)
}

const touchdownWorth, safetyWorth = 1000, -400

// halfIsOver reports whether the play has used up the half, so that only a score counts.
func (g *Game) halfIsOver() bool { return g.left() == 0 }

func (g *Game) worthOfPlay(end spot) int {
	sign, gain := 1, g.ToLine-end.toLine
	if end.team != g.Ball {
		sign = -1
	}
	switch {
	case end.toLine <= 0:
		return sign * touchdownWorth
	case end.toLine >= field:
		return safetyWorth
	case g.halfIsOver():
		return 0
	case sign < 0 || gain >= g.ToGo:
		return sign * worth(1, toFirstDown, end.toLine)
	case g.Down == 4:
		return -worth(1, toFirstDown, field-end.toLine)
	}
	return worth(g.Down+1, g.ToGo-gain, end.toLine)
}

func (g *Game) worthOfPenalty(foul *rules.Foul, by End, gain int) int {
	switch {
	case g.halfIsOver() && (by == g.Ball || g.quarter > 2 && g.lead > 0):
		return 0
	case g.halfIsOver():
		return 1 // an untimed down
	case by != g.Ball && (foul.FirstDown || gain >= g.ToGo):
		return worth(1, toFirstDown, g.ToLine-gain)
	}
	return worth(g.Down, g.ToGo-gain, g.ToLine-gain)
}
