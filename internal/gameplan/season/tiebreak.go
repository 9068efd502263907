package season

import (
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/lists"
)

// Edge is why a team stands above rivals with the same record.
type Edge struct {
	Step   Step          `json:"step"`
	Rivals []game.ClubID `json:"rivals"`
}

// Reason words a row's broken ties, as "ahead of Hawks on common games". It is
// empty if there were none.
func (r Row) Reason(name func(game.ClubID) string) string {
	return strings.Join(lists.Map(r.Ahead, func(edge Edge) string {
		return "ahead of " + english.And(lists.Map(edge.Rivals, name)) + " on " + string(edge.Step)
	}), "; ")
}

// rank orders some of a league's teams. Each place is settled afresh among
// the teams that are left.
func rank(pool, league []*team, procedure []tieBreaker) []Row {
	rows := make([]Row, 0, len(pool))
	for left := slices.Clone(pool); len(left) > 0; {
		level, _ := split(left, (*team).standing)
		best, edges := tie{level, league}.settle(procedure)
		row := best.Row
		if row.Played() > 0 {
			row.Ahead = edges
		}
		rows = append(rows, row)
		left = slices.DeleteFunc(left, func(t *team) bool { return t == best })
	}
	return rows
}

// settle finds the best of the tied teams. Whenever a step drops some, the
// rest start again from the first step.
func (x tie) settle(procedure []tieBreaker) (*team, []Edge) {
	var edges []Edge
	level, behind := x.divisionLeaders()
	for x.level = level; len(x.level) > 1; {
		for _, breaker := range procedure {
			if kept, dropped := x.apply(breaker); len(dropped) > 0 {
				x.level, edges = kept, withEdge(edges, breaker.step, dropped)
				break
			}
		}
	}
	// A team that waits behind another division's leader was never compared.
	best := x.level[0]
	if behind = slices.DeleteFunc(behind, func(t *team) bool { return t.division != best.division }); len(behind) > 0 {
		edges = withEdge(edges, DivisionPlace, behind)
	}
	return best, edges
}

// divisionLeaders keeps only the highest placed team of each division. Until
// a division is ranked, its teams share a place and all are kept.
func (x tie) divisionLeaders() (leaders, behind []*team) {
	for _, t := range x.level {
		if slices.ContainsFunc(x.level, func(o *team) bool { return o.division == t.division && o.place < t.place }) {
			behind = append(behind, t)
		} else {
			leaders = append(leaders, t)
		}
	}
	return leaders, behind
}

// apply drops nobody unless the step applies to every team.
func (x tie) apply(breaker tieBreaker) (kept, dropped []*team) {
	applies := true
	kept, dropped = split(x.level, func(t *team) mark {
		m := breaker.mark(x, t)
		applies = applies && m.outOf > 0
		return m
	})
	if !applies {
		return x.level, nil
	}
	return kept, dropped
}

// split parts the teams with the best mark from the rest.
func split(teams []*team, markOf func(*team) mark) (best, rest []*team) {
	var top mark
	for i, t := range teams {
		switch m := markOf(t); {
		case i == 0 || m.compare(top) > 0:
			top, rest, best = m, append(rest, best...), append(best[:0], t)
		case m.compare(top) == 0:
			best = append(best, t)
		default:
			rest = append(rest, t)
		}
	}
	return best, rest
}

func withEdge(edges []Edge, step Step, rivals []*team) []Edge {
	at := slices.IndexFunc(edges, func(e Edge) bool { return e.Step == step })
	if at < 0 {
		at, edges = len(edges), append(edges, Edge{Step: step})
	}
	for _, rival := range rivals {
		edges[at].Rivals = append(edges[at].Rivals, rival.Team)
	}
	slices.Sort(edges[at].Rivals)
	return edges
}
