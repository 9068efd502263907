// Package engine plays a game of football between two gameplans. A game
// allocates nothing: it fills in one record for each play, and hands it to a
// listener.
package engine

import (
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// Model is a rules file and what follows from it. Any number of games can share one.
type Model struct {
	rules.Rules
	flags    [flagTables]flags
	profiles [playbook.Calls]profile
	// dumpOff is the throw of a passer who has given up on the call.
	dumpOff profile
	// reads is the edge against a call, by how many of the recent snaps it has had.
	reads [memory + 1]rules.Edge
}

// matchup is how a play fares against a defence.
type matchup struct {
	edge int16
	// rush is the defence's edge in getting to the passer with four men or fewer.
	rush int16
	// blitzers counts the rushers past four.
	blitzers int16
}

// fit is how a play fares from a formation.
type fit struct {
	edge, rush int16
	// blockers counts those who can pick up a blitz, a back as 2 and a tight end as 1.
	blockers int16
	facts    Facts
}

// NewModel works out each matchup from the playbook's attributes.
func NewModel(r *rules.Rules) *Model {
	m := &Model{Rules: *r}
	for _, call := range playbook.Plays {
		m.profiles[call] = m.profileOf(call.Play())
		for _, answer := range playbook.Defences {
			m.profiles[call].matchups[answer] = m.weigh(call.Play(), answer.Defence())
		}
		for f := range playbook.Formations {
			m.profiles[call].fits[f] = m.suit(f, call.Play())
		}
	}
	m.dumpOff = m.profileOf(&playbook.Play{Pass: true, Near: -3, Far: 5, Width: 2, Risk: 3})
	for made := range m.reads {
		m.reads[made] = rules.Edge(max(0, 100*made/memory-r.Edges.ReadFrom)) * r.Edges.Read
	}
	m.tabulateFlags()
	return m
}

// temper is what a defence's way of playing lays it open to, or if negative guards against.
type temper struct{ lure, feint, option int }

func temperOf(d *playbook.Defence) temper {
	t := [...]temper{
		playbook.Reading:   {lure: -2, feint: -1},
		playbook.Attacking: {lure: 1, feint: 3, option: -1},
		playbook.Man:       {feint: 0, option: 3},
		playbook.Zone:      {lure: -1, feint: -2},
		playbook.Blitz:     {lure: 4, feint: 1, option: -1},
	}[d.Style]
	t.lure += max(0, d.Rush) / 2
	if d.Rushers > 5 {
		t.lure++
	}
	return t
}

func (m *Model) weigh(p *playbook.Play, d *playbook.Defence) matchup {
	t, e := temperOf(d), &m.Edges
	// Resistance is in quarters of a grade, and wit in products of two grades.
	var resistance, wit int
	if p.Pass {
		resistance = cover(p, d) + d.Middle*(2-p.Width)
		if p.Carrier != playbook.Receiver {
			resistance += 2 * d.Underneath
		}
		// Play action fools those who play the run.
		wit = p.Lure*t.lure + p.Feint*(t.feint+d.Inside+d.Outside)/2 + p.Option*t.option + 3*p.VersusMan*manCover(d)
	} else {
		resistance = (4-p.Width)*d.Inside + p.Width*d.Outside + 3*p.Side*d.Side
		// Power holds its own against a stacked line, and makes less of a thin one.
		resistance -= resistance * p.Power / 10
		wit = p.Lure*t.lure + p.Feint*t.feint + p.Option*t.option
	}
	edge := rules.Edge(wit)*e.Wit - rules.Edge(resistance)*e.Grade/4
	if playAction := p.Pass && p.Feint > 1; edge > e.AdjustFrom && !playAction {
		edge -= (edge - e.AdjustFrom) / 2
	}
	rush := rules.Edge(d.Rush)*e.Grade/2 + rules.Edge(min(0, d.Rushers-4)-p.Lure/2)*m.Pass.Rusher
	return matchup{int16(edge), int16(rush), int16(max(0, d.Rushers-4))}
}

// cover blends a defence's three depths for a pass, in quarters of a grade.
func cover(p *playbook.Play, d *playbook.Defence) int {
	const short, medium, deep = 4, 14, 26
	depth := max(short, min(deep, (p.Near+p.Far)/2))
	if depth <= medium {
		return 4 * ((medium-depth)*d.Short + (depth-short)*d.Medium) / (medium - short)
	}
	return 4 * ((deep-depth)*d.Medium + (depth-medium)*d.Deep) / (deep - medium)
}

// manCover is 1 for a defence that leaves men alone with receivers, and -1 for a zone.
func manCover(d *playbook.Defence) int {
	switch d.Style {
	case playbook.Man, playbook.Blitz:
		return 1
	case playbook.Zone:
		return -1
	default:
		return 0
	}
}

func (m *Model) suit(f playbook.Formation, p *playbook.Play) fit {
	s := f.Set()
	// Grades are in quarters.
	grades := (4-p.Width)*s.Inside + p.Width*s.Outside + 2*p.Side*s.Side + (p.Feint+p.Option)*s.Feint
	if s.Shotgun {
		grades += 2 * p.Lure
	}
	if p.Pass {
		if grades = 4 * s.Short; p.Category() == playbook.LongPass {
			grades = 4 * s.Deep
		}
		// A play fake is as good as the runs that it could have been.
		grades += p.Feint * (s.Inside + s.Outside)
	}
	suited := fit{edge: int16(rules.Edge(grades) * m.Edges.Formation / 4), blockers: int16(2*s.Backs + s.Wings + s.TightEnds)}
	switch {
	case !f.Has(p.Carrier):
		suited.facts = NoCarrier
		suited.edge -= int16(m.Edges.NoCarrier)
	case p.Carrier == playbook.Back && s.Backs > 0:
		suited.blockers -= 2
	case p.Carrier == playbook.Back, p.Carrier == playbook.TightEnd:
		suited.blockers--
	}
	if s.Shotgun {
		suited.rush = -int16(m.Edges.Formation)
	}
	return suited
}
