package engine

import (
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// dumpOff is the throw of a passer who has given up on the call.
var dumpOff = playbook.Play{Pass: true, Near: 0, Far: 4, Width: 2, Risk: 3}

// pass meets the rush, and then looks for its man.
func (g *Game) pass(p *Play, play *playbook.Play, edge, rush rules.Edge, rushers, blockers int) spot {
	const redZone, longYardage = 20, 7
	r, e, dice := &g.model.Pass, &g.model.Edges, &g.rolls
	p.Kind = Pass
	if extra := rushers - 4; extra > 0 {
		if dice.hits(r.PickUp * rules.Chance(blockers) / rules.Chance(2*extra)) {
			p.Facts |= PickedUp
			edge += r.PickedUp
		} else {
			rush += rules.Edge(extra) * r.Rusher
		}
	}
	// The field shortens near the goal, and on a late down the rush has only one thing to think of.
	crowd := rules.Edge(max(0, redZone-g.ToLine)) * e.GoalLine
	edge, rush = edge-crowd, rush-crowd/2
	if g.Down >= 3 {
		rush += e.LateRush * rules.Edge(min(g.ToGo, longYardage)) / longYardage
	}
	hurried := lift(r.Hurried+rules.Chance(play.Time)*r.HurriedByTime, rush-edge/4)
	// A quarterback who has the option runs more readily.
	runs := rules.Chance(1 + play.Option)
	switch roll := dice.chance(); {
	case roll < hurried:
		p.Facts = p.Facts&^PickedUp | Hurried
		switch escape := dice.chance(); {
		case escape < runs*r.Scramble:
			return g.scramble(p)
		case escape < runs*r.Scramble+r.Sack:
			return g.sack(p)
		case escape < runs*r.Scramble+r.Sack+r.DumpOff:
			return g.dumpOff(p, edge)
		}
		edge -= r.HurriedThrow
	case rules.Certain-roll <= lift(r.Covered, -edge):
		p.Facts |= Covered
		switch escape := dice.chance(); {
		case escape < runs*r.CoveredScramble:
			return g.scramble(p)
		case escape < runs*r.CoveredScramble+r.CoveredDumpOff:
			return g.dumpOff(p, edge)
		}
		return spot{g.Ball, g.ToLine}
	}
	return g.throw(p, play, edge)
}

func (g *Game) scramble(p *Play) spot {
	p.Kind, p.Facts = Run, p.Facts|Scramble
	p.Yards = 1 + g.rolls.below(3) + g.rolls.yards(g.model.Run.ScrambleGain)
	return g.tackle(p, 4, g.model.Turnovers.RunFumble)
}

func (g *Game) sack(p *Play) spot {
	p.Facts |= Sack
	loss := int(g.model.Pass.SackLoss)
	p.Yards = -max(0, (loss+g.rolls.around(loss)+5)/10)
	return g.tackle(p, 0, g.model.Turnovers.SackFumble)
}

func (g *Game) dumpOff(p *Play, edge rules.Edge) spot {
	p.Facts |= DumpedOff
	return g.throw(p, &dumpOff, edge/2)
}

// throw is picked off, falls incomplete, or is caught and run with.
func (g *Game) throw(p *Play, route *playbook.Play, edge rules.Edge) spot {
	const endZone, mostMiss, stretch = 9, 9500, 2
	r, dice := &g.model.Pass, &g.rolls
	depth := dice.between(route.Near, route.Far)
	cover := edge
	// On a late down a route is run to the marker if it can be, and that is where the cover waits.
	if g.Down >= 3 {
		if g.ToGo <= route.Far+stretch && route != &dumpOff && dice.hits(r.ToMarker) {
			depth = max(depth, g.ToGo)
		}
		if depth >= g.ToGo {
			// A man who is beaten there has little help behind him.
			cover, edge = cover-g.model.Edges.LateCover, edge+g.model.Edges.LateCover/2
		}
	}
	depth = max(g.ToLine-field+1, min(depth, g.ToLine+endZone))
	p.Facts, p.Distance = p.Facts|Thrown, depth
	far := rules.Chance(max(0, depth))
	if depth >= g.ToLine { // the end zone has no room behind it to throw into
		cover -= g.model.Edges.LateCover / 2
	}
	switch roll := dice.chance(); {
	case roll < lift(r.Interception+far*r.InterceptionByYard, -cover/2):
		p.Facts |= Intercepted
		t := &g.model.Turnovers
		return g.runBack(p, spot{g.Ball, g.ToLine - depth}.turned(), t.InterceptionReturn, t.InterceptionLong*30/(20+far))
	case roll < min(mostMiss, lift(r.Miss+far*r.MissByYard, -cover/2)):
		return spot{g.Ball, g.ToLine}
	}
	p.Facts |= Complete
	run := r.AfterCatch + rules.Length(route.Risk)*r.AfterCatchByRisk
	if depth <= 0 {
		run += r.BehindLine
	}
	p.Yards = depth + dice.yards(lift(run, edge/2))
	if dice.hits(lift(r.Breakout+rules.Chance(route.Risk)*r.BreakoutByRisk, edge)) {
		p.Facts |= Breakout
		p.Yards += dice.yards(r.BreakoutGain)
	}
	return g.tackle(p, route.Width, g.model.Turnovers.CatchFumble)
}
