package engine

import (
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// run is stuffed, breaks out, or makes an ordinary gain.
func (g *Game) run(p *Play, play *playbook.Play, edge rules.Edge) spot {
	const crowdedFrom, shortYardage, secondLevel = 20, 2, 8
	r, e, dice := &g.model.Run, &g.model.Edges, &g.rolls
	// The nearer the goal line or the marker, the more men are in the way.
	edge -= rules.Edge(max(0, crowdedFrom-g.ToLine)) * e.GoalLine / 2
	line := edge
	if g.Down >= 3 && g.ToGo <= shortYardage {
		line -= e.ShortYardage
	} else if g.Down >= 3 { // they expect a pass
		edge += 2 * e.ShortYardage
	}
	risk := play.Risk
	switch roll := dice.chance(); {
	case roll < lift(r.Stuffed+rules.Chance(risk)*r.StuffedByRisk, -line):
		p.Facts |= Stuffed
		p.Yards = -dice.yards(r.Loss + rules.Length(risk+play.Width/2)*r.LossByRisk)
	case rules.Certain-roll <= lift(r.Breakout+rules.Chance(risk)*r.BreakoutByRisk, edge):
		p.Facts |= Breakout
		gain := r.BreakoutGain
		if dice.hits(r.LongBreakout) {
			gain = r.LongGain
		}
		p.Yards = secondLevel + dice.yards(gain)
	case play.Carrier == playbook.Quarterback && risk == 0: // a sneak is a yard or two
		p.Yards = 1 + dice.yards(r.Gain)
	default:
		p.Yards = 1 + dice.below(3) + dice.yards(lift(r.Gain+rules.Length(risk)*r.GainByRisk, edge/2))
	}
	// Each handing-on of the ball is a chance to drop it.
	return g.tackle(p, play.Width, g.model.Turnovers.RunFumble*rules.Chance(4+play.Feint+play.Option)/4)
}

// sidelineChances is the chance of ending out of bounds, by a play's width.
var sidelineChances = [...]rules.Chance{200, 400, 1000, 2000, 3500}

// tackle ends a carry of p.Yards: in the end zone, out of bounds, with a fumble, or down.
func (g *Game) tackle(p *Play, width int, fumble rules.Chance) spot {
	p.Yards = max(g.ToLine-field, min(p.Yards, g.ToLine))
	// Defenders fight hardest at the marker, and runners at their own goal line.
	if p.Yards == g.ToGo && p.Yards > p.Distance && g.rolls.hits(g.model.Run.Marker) {
		p.Yards--
	} else if p.Yards == g.ToLine-field && g.rolls.hits(g.model.Run.FightsOut) {
		p.Yards++
	}
	end := spot{g.Ball, g.ToLine - p.Yards}
	if end.toLine == 0 {
		return end
	}
	sideline := sidelineChances[width]
	if g.quarter&1 == 0 && g.hurrying() {
		sideline *= 2
	}
	switch roll := g.rolls.chance(); {
	case roll < fumble:
		return g.fumble(p, end)
	case rules.Certain-roll <= sideline:
		p.Facts |= OutOfBounds
	}
	return end
}

// fumble lets the ball bounce a little. If the carrier's side falls on it, it
// gains nothing by that.
func (g *Game) fumble(p *Play, at spot) spot {
	const bounce = 3
	t := &g.model.Turnovers
	if p.Facts |= Fumble; !g.rolls.hits(t.FumbleLost) {
		return at
	}
	p.Facts |= FumbleLost
	at.toLine += g.rolls.around(bounce)
	return g.runBack(p, at.turned(), t.FumbleReturn, t.FumbleLong)
}

// runBack returns a ball that has changed hands. In the end zone it is a touchback.
func (g *Game) runBack(p *Play, from spot, mean rules.Length, open rules.Chance) spot {
	if from.toLine >= field {
		p.Facts |= Touchback
		return spot{from.team, touchbackAt}
	}
	return g.carry(p, from, g.rolls.yards(mean), open)
}

// carry is a return of some yards, unless it finds open field.
func (g *Game) carry(p *Play, from spot, yards int, open rules.Chance) spot {
	const clear = 20
	if g.rolls.hits(open) {
		p.Facts |= Breakout
		yards += clear + g.rolls.yards(g.model.Turnovers.OpenField)
	}
	p.Return = max(0, min(yards, from.toLine))
	p.Facts |= Returned
	return spot{from.team, max(0, from.toLine-p.Return)}
}
