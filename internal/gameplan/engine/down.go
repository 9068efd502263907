package engine

import (
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// down plays one down from scrimmage.
func (g *Game) down() {
	spike := false
	if g.running && !g.untimed {
		if spike = g.huddle(); g.expired() {
			return
		}
	}
	decision := plan.GoForIt
	if g.Down == 4 {
		decision = g.callers[g.Ball].plan.Decide(g.state())
	}
	if left := g.left(); left <= twoMinutes {
		switch {
		case spike && left > 1:
			g.deadPlay(Spike, 0, 1)
			return
		case g.kneels(left):
			g.deadPlay(Kneel, -1, kneelSeconds)
			return
		case left <= lastKick && g.kickWillDo():
			decision = plan.KickFieldGoal
		}
	}
	switch decision {
	case plan.GoForIt:
		g.snap()
	case plan.KickFieldGoal:
		g.fieldGoal()
	case plan.Punt:
		g.punt()
	}
}

// deadPlay gives up a down for the sake of the clock.
func (g *Game) deadPlay(kind Kind, yards, seconds int) {
	g.open(kind).Yards = yards
	g.elapse(seconds, kind == Kneel)
	g.apply(spot{g.Ball, g.ToLine - yards})
	g.tell()
}

// calls is the two sides' calls for one snap.
type calls struct {
	offence, defence choice
	// edge is the offence's, before anything is known of the play itself.
	edge rules.Edge
}

// call asks both gameplans (2.4, 2.5, 2.19). A defence with no situation for a
// kick formation has its return or block team on, and can be faked (2.12, 2.20).
func (g *Game) call(p *Play, s plan.State) (c calls) {
	offence := &g.callers[g.Ball]
	c.offence.call = playbook.Sweep
	if situation := offence.indexes[plan.Offence].Find(&s); situation != 0 {
		c.offence, p.Formation = offence.pick(situation, &g.rolls), offence.options[situation].formation
	}
	c.defence = g.answer(s, p.Formation)
	p.Call, p.Answer, p.Searched = c.offence.call, c.defence.call, true
	p.Situations = [2]plan.Number{c.offence.situation, c.defence.situation}
	if c.defence.call.IsSpecial() {
		offence.fakes++
		c.defence.call, c.edge = playbook.MixedDefence, g.model.Edges.Fake/offence.fakes
	}
	return c
}

// answer is the defence's call in the offence's state.
func (g *Game) answer(s plan.State, formation playbook.Formation) choice {
	defence := &g.callers[g.Ball.Other()]
	s.Score, s.Formation = -s.Score, formation
	switch situation := defence.indexes[plan.Defence].Find(&s); {
	case situation != 0:
		return defence.pick(situation, &g.rolls)
	case formation == playbook.PuntFormation:
		return choice{call: defence.plan.SpecialTeams.PuntReturn}
	case formation == playbook.FieldGoalFormation:
		return choice{call: playbook.FieldGoalBlock}
	}
	return choice{call: playbook.MixedDefence}
}

// snap plays a called play. It is weighed before it is applied, so that a
// penalty can cancel it.
func (g *Game) snap() {
	p := g.open(Run)
	c := g.call(p, g.state())
	table := runFlags
	if p.Call.Play().Pass {
		table = passFlags
	}
	foul := g.flag(table)
	if g.stoppedBySnapFoul(foul) {
		return
	}
	end := g.contest(p, c)
	g.elapse(playSeconds(p), p.Kind == Run || p.Facts.Has(Complete|Sack))
	if foul != nil && g.wipes(foul, end) {
		g.tell()
		return
	}
	if p.Facts.Has(OutOfBounds) {
		g.pauseClock()
	} else if p.Facts.Has(Sack) {
		g.pause = g.model.Clock.OutOfBounds / 2
	}
	g.apply(end)
	good := p.Good()
	g.callers[p.Ball].react(c.offence, good)
	g.callers[p.Ball.Other()].react(c.defence, !good)
	if foul != nil && foul.When == rules.AfterPlay {
		g.afterPlay(foul)
	}
	g.tell()
}

func playSeconds(p *Play) int {
	return 5 + (max(p.Yards, p.Distance)+p.Return)/10
}

// contest rolls a play against a defence, and returns where the ball ends up.
func (g *Game) contest(p *Play, c calls) spot {
	m, e := g.model, &g.model.Edges
	play, fit := p.Call.Play(), m.fits[p.Formation][p.Call]
	matchup := m.matchups[p.Call][c.defence.call]
	read := rules.Edge(max(0, g.callers[g.Ball].use(plan.Offence, p.Call)-e.ReadFrom)) * e.Read
	outguessed := rules.Edge(max(0, g.callers[g.Ball.Other()].use(plan.Defence, c.defence.call)-e.ReadFrom)) * e.Read / 2
	if read > e.AdjustFrom/2 {
		p.Facts |= Anticipated
	}
	if fit.noCarrier {
		p.Facts |= NoCarrier
	}
	const touchdown, mostSoft = 7, 14
	soft := rules.Edge(max(0, min(mostSoft, -g.lead()-touchdown))) * e.Soft
	edge := c.edge + rules.Edge(matchup.edge+fit.edge) + g.edges[g.Ball][play.Category()] + soft + (outguessed-read)/2
	edge += g.drilled(g.Ball, p.Call, p.Answer)
	if !play.Pass {
		return g.run(p, play, edge)
	}
	rush := rules.Edge(matchup.rush+fit.rush) - g.edges[g.Ball][playbook.PassProtection]
	return g.pass(p, play, edge, rush, c.defence.call.Defence().Rushers, int(fit.blockers))
}
