package engine

import (
	"math"

	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// Strengths holds a team's total in each category, in halves of a point.
type Strengths [playbook.Categories]int

// Team is one side of a match. In a warm-up it has only a coach.
type Team struct {
	Coach     *Coach
	Strengths Strengths
	Front     playbook.Front
	// Training helps the team's own calls, and Keys help against the opponent's.
	// Both are by call, in steps.
	Training, Keys [playbook.Calls]uint8
}

// frontGrades says what each front is good and bad against.
var frontGrades = [...][playbook.InsideRunDefence]rules.Edge{
	playbook.FourThree: {playbook.InsideRun: 1, playbook.OutsideRun: -1, playbook.ShortPass: -1, playbook.PassProtection: 1},
	playbook.ThreeFour: {playbook.InsideRun: -1, playbook.OutsideRun: 1, playbook.ShortPass: 1, playbook.PassProtection: -1},
}

// side is a team in the course of one game.
type side struct {
	plan    *plan.Plan
	indexes [2]*plan.Index
	menus   menus
	// place is where in its menu its last call came from.
	place uint8
	// edges holds its standing edge on offence, by category.
	edges [playbook.InsideRunDefence]rules.Edge
	fakes rules.Edge
	habits
}

// turnOut puts a team on the field, in whatever form the day finds it.
func (g *Game) turnOut(end End) {
	e, s, own, other := &g.model.Edges, &g.sides[end], &g.match.Teams[end], &g.match.Teams[end.Other()]
	s.plan, s.indexes, s.menus = own.Coach.plan, own.Coach.indexes, own.Coach.menus
	g.drills = g.drills || own.Training != [playbook.Calls]uint8{} || own.Keys != [playbook.Calls]uint8{}
	day := rules.Edge(g.rolls.around(min(int(e.Day), math.MaxUint8)))
	if g.match.HomeAdvantage {
		day += [...]rules.Edge{Home: e.Home, Away: -e.Home}[end] / 2
	}
	for c := range playbook.InsideRunDefence {
		s.edges[c] = day + rules.Edge(own.Strengths[c]-other.Strengths[c.Answer()])*e.Strength/2 - frontGrades[other.Front][c]*e.Front
	}
}

// strength is a team's edge from one of its special teams.
func (g *Game) strength(team End, c playbook.Category) rules.Edge {
	return rules.Edge(g.match.Teams[team].Strengths[c]) * g.model.Kicks.Strength / 2
}

// drilled is a team's edge from training and keys, when it makes a call and the
// other team answers.
func (g *Game) drilled(team End, call, answer playbook.Call) rules.Edge {
	e, own, other := &g.model.Edges, &g.match.Teams[team], &g.match.Teams[team.Other()]
	return (rules.Edge(own.Training[call])-rules.Edge(other.Training[answer]))*e.Training +
		(rules.Edge(own.Keys[answer])-rules.Edge(other.Keys[call]))*e.Key
}
