package engine

import (
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// call asks both gameplans (2.4, 2.19).
func (g *Game) call(p *Play) {
	s, offence := g.state(), g.offence
	situation := offence.indexes[plan.Offence].Find(s)
	m := &offence.menus[situation]
	place := m.pick(g.rolls.roll())
	offence.place = place
	p.Formation, p.Call, p.Situations[plan.Offence], p.Searched = m.formation, m.calls[place], situation, true
	g.answer(p, s)
}

// answer turns the offence's state into the defence's, and makes the defence's
// call. With no situation for a kick formation, its return or block team is on (2.5, 2.12).
func (g *Game) answer(p *Play, s *plan.State) {
	defence := g.defence
	s.Score, s.Formation = -s.Score, p.Formation
	switch situation := defence.indexes[plan.Defence].Find(s); {
	case situation != 0:
		m := &defence.menus[situation]
		place := m.pick(g.rolls.roll())
		defence.place = place
		p.Answer, p.Situations[plan.Defence] = m.calls[place], situation
	case p.Formation == playbook.PuntFormation:
		p.Answer = defence.plan.SpecialTeams.PuntReturn
	case p.Formation == playbook.FieldGoalFormation:
		p.Answer = playbook.FieldGoalBlock
	default:
		p.Answer = playbook.MixedDefence
	}
}

// snap plays a called play. It is weighed before it is applied, so that a
// penalty can cancel it.
func (g *Game) snap() {
	p, offence, defence := g.open(Run), g.offence, g.defence
	g.call(p)
	play := &g.model.profiles[p.Call]
	foul := play.flags.flag(g.rolls.chance())
	if foul != nil && g.stoppedBySnapFoul(foul) {
		return
	}
	end := g.contest(p, play)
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
	if foul != nil && foul.When == rules.AfterPlay {
		g.afterPlay(foul)
	}
	verdict := p.Verdict()
	offence.menus[p.Situations[plan.Offence]].react(offence.place, verdict)
	defence.menus[p.Situations[plan.Defence]].react(defence.place, 1-verdict)
	g.tell()
}

func playSeconds(p *Play) int {
	return 5 + (p.Yards+p.Distance+p.Return+6)>>4
}

// contest rolls a play against a defence, and returns where the ball ends up.
func (g *Game) contest(p *Play, play *profile) spot {
	e, offence := &g.model.Edges, g.offence
	edge, answer := g.soft+offence.edges[play.category]+offence.lean(play), p.Answer
	// A return or block team can be faked, but each fake is less of a surprise (2.20).
	if answer.IsSpecial() {
		offence.fakes++
		answer, edge = playbook.MixedDefence, edge+e.Fake/offence.fakes
	}
	if g.drills {
		edge += g.drilled(g.Ball, p.Call, p.Answer)
	}
	read, outguessed := g.model.reads[offence.use(plan.Offence, p.Call)], g.model.reads[g.defence.use(plan.Defence, answer)]
	if read > e.AdjustFrom {
		p.Facts |= Anticipated
	}
	fit, matchup := &play.fits[p.Formation], &play.matchups[answer]
	p.Facts |= fit.facts
	edge += rules.Edge(matchup.edge+fit.edge) + outguessed>>1 - read
	if !play.Pass {
		return g.run(p, play, edge)
	}
	rush := rules.Edge(matchup.rush+fit.rush) - offence.edges[playbook.PassProtection]
	return g.pass(p, play, edge, rush, int(matchup.blitzers), int(fit.blockers))
}
