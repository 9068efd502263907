package computer

import (
	"slices"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/gameplan/desk"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/state"
)

// style is one way to coach a team.
type style struct {
	name string
	// offence and defence name the stock plans that its own grows from.
	offence, defence string
	// plays is how many of its training calls go to the offence.
	plays int
	// bold goes for it on any fourth down and short.
	bold bool
	// favours lists the categories that it builds first.
	favours []playbook.Category
}

var styles = []style{
	{"all-round", "balanced", "balanced", 2, false, []playbook.Category{playbook.ShortPass, playbook.ShortPassDefence, playbook.InsideRun, playbook.InsideRunDefence}},
	{"air raid", "passing", "balanced", 3, true, []playbook.Category{playbook.LongPass, playbook.ShortPass, playbook.PassProtection, playbook.LongPassDefence}},
	{"ball control", "running", "running", 2, false, []playbook.Category{playbook.InsideRun, playbook.OutsideRun, playbook.InsideRunDefence, playbook.ShortPassDefence}},
	{"blitz", "balanced", "passing", 1, false, []playbook.Category{playbook.PassRush, playbook.LongPassDefence, playbook.ShortPassDefence, playbook.ShortPass}},
	{"gambler", "passing", "passing", 2, true, []playbook.Category{playbook.LongPass, playbook.PassRush, playbook.ShortPass, playbook.OutsideRun}},
	{"bend, don't break", "balanced", "running", 1, false, []playbook.Category{playbook.LongPassDefence, playbook.ShortPassDefence, playbook.InsideRunDefence, playbook.OutsideRunDefence}},
}

func styleOf(team *state.Team) *style {
	return &styles[max(0, slices.IndexFunc(styles, func(s style) bool { return s.name == team.Style }))]
}

// Appoint gives a new team a style, and a gameplan in it that no rival can look up.
func Appoint(team *state.Team, d *dice.Stream) {
	s := dice.Pick(d, styles)
	p := desk.Stock(s.offence).Read()
	p.Situations = slices.Concat(p.Of(plan.Offence), desk.Stock(s.defence).Read().Of(plan.Defence))
	if s.bold {
		p.FourthDown.Near, p.FourthDown.Midfield = plan.OnShort, plan.Always
	}
	for i := range p.Situations {
		situation := &p.Situations[i]
		place := d.Below(len(situation.Calls))
		situation.Calls[place] = dice.Pick(d, alike(situation, situation.Calls[place]))
	}
	team.Style, team.Plan = s.name, state.Store(p)
}

// alike lists a call, and those that could do its job in a situation that lacks them.
func alike(s *plan.Situation, call playbook.Call) []playbook.Call {
	like := []playbook.Call{call}
	for _, other := range slices.Concat(playbook.Plays, playbook.Defences) {
		switch {
		case slices.Contains(s.Calls, other):
		case call.IsPlay() && other.IsPlay():
			a, b := call.Play(), other.Play()
			if a.Category() == b.Category() && near(a.Near, b.Near) && near(a.Risk, b.Risk) && near(a.Lure, b.Lure) && s.Formation.Has(b.Carrier) {
				like = append(like, other)
			}
		case call.IsDefence() && other.IsDefence():
			if a, b := call.Defence(), other.Defence(); a.Style == b.Style && near(a.Inside, b.Inside) && near(a.Deep, b.Deep) {
				like = append(like, other)
			}
		}
	}
	return like
}

func near(a, b int) bool { return a-b <= 1 && b-a <= 1 }
