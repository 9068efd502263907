package desk

import (
	"fmt"
	"reflect"
	"sync"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/gameplan/form"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
	"github.com/postmatch/postmatch/internal/gameplan/state"
	"github.com/postmatch/postmatch/internal/gameplan/stock"
)

var stockPlans = sync.OnceValue(func() map[string]state.Plan {
	plans := map[string]state.Plan{}
	for _, name := range stock.Names() {
		text, _ := stock.Text(name)
		p, _ := form.ReadPlan(text)
		plans[name] = state.Store(p)
	}
	return plans
})

// Stock returns the plan of one of stock.Names, as it is stored.
func Stock(name string) state.Plan { return stockPlans()[name] }

// alter applies the turnsheet's form to the stored gameplan (1.2).
func (d *Desk) alter(firstTurn bool) {
	f, standing := d.Sheet.Plan, d.Own.Plan.Read()
	if d.Plan = standing; f.Empty() && !d.Sheet.Stock.Given {
		return
	}
	base := standing
	if d.Sheet.Stock.Given {
		base = Stock(d.Sheet.Stock.Value).Read()
	}
	altered, problems := f.Apply(base)
	d.Problems, d.Changes = append(d.Problems, problems...), f.Changes()
	if f.Kind != form.Alterations && len(altered.Situations) == 0 {
		d.Problems.Fail(0, "1.4", "this "+f.Kind.String()+" has no situations, so the stored gameplan stands", `To change only its settings, head the form "Alterations".`)
		return
	}
	if d.Changes > form.MostChanges {
		// Rows that leave their situations as they are do not count.
		shortest, _ := form.Parse(form.Lines(form.Diff(base, altered)))
		d.Changes = min(d.Changes, shortest.Changes())
	}
	whole := (f.Kind == form.WholePlan || d.Sheet.Stock.Given) && !reflect.DeepEqual(altered.Situations, standing.Situations)
	extended := whole || f.Kind == form.Alterations && d.Changes > form.MostChanges
	if extended && !firstTurn && !d.Sheet.Trial() && !d.allowExtended() {
		return
	}
	if stored := state.Store(altered); stored != d.Own.Plan {
		d.Plan, d.Own.Plan = altered, stored
		d.Done(d.alteration())
	}
}

func (d *Desk) alteration() string {
	switch f := d.Sheet.Plan; {
	case f.Kind != form.Alterations:
		return "Your gameplan is replaced by this " + f.Kind.String() + "."
	case d.Sheet.Stock.Given:
		return "Your gameplan starts again from stock:" + d.Sheet.Stock.Value + "."
	case d.Changes == 0:
		return "Your gameplan has its new settings or order."
	}
	return "Your gameplan has " + english.Count(d.Changes, "situation") + " altered."
}

// allowExtended charges for more than an ordinary form holds, or refuses it (1.7).
func (d *Desk) allowExtended() bool {
	what := "a whole gameplan is"
	if d.Sheet.Plan.Kind == form.Alterations && !d.Sheet.Stock.Given {
		what = fmt.Sprintf("%d situations are", d.Changes)
	}
	what += fmt.Sprintf(" more than the %d alterations of an ordinary turn", form.MostChanges)
	const remedy = "Sorts, parameters and options do not count."
	switch league := d.Rules.League; {
	case league.Extended == rules.Refuse:
		d.Problems.Fail(0, "1.7", what+", which this league refuses: the stored gameplan stands", remedy)
		return false
	case league.Extended == rules.Charge && league.Credits:
		d.Problems.Warn(0, "1.7", what+", and will cost an extra turn credit", remedy)
		d.charge("Extended alterations")
	case league.Extended == rules.Charge:
		d.Problems.Warn(0, "1.7", what+", and would cost an extra turn credit if this league kept them", remedy)
	}
	return true
}
