package market

import (
	"cmp"
	"fmt"

	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/united/desk"
	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
	"github.com/postmatch/postmatch/internal/united/view"
)

// guessedLevel stands in for the level of another club's player, which is secret.
const guessedLevel = 5

// AssumeDeals plays one club's side of its deals for the checker, as if the
// other clubs agreed and could deliver.
func AssumeDeals(d *desk.Desk) {
	offers := open(d)
	for progress := true; progress; {
		progress = false
		for _, o := range offers {
			if !o.done && assume(d, o) == nil {
				o.done, progress = true, true
			}
		}
	}
	for _, o := range offers {
		if !o.done {
			d.Refused(o.Order, assume(d, o))
		}
	}
}

func assume(d *desk.Desk, o *Offer) *rules.Refusal {
	other := d.League.Team(o.To)
	out, ownFault := pack(d, o.Order.Give)
	in, unknown := imagine(other, o.Order.Get)
	if refusal := cmp.Or(ownFault, unknown, accept(d, in, out, o.pays)); refusal != nil {
		return refusal
	}
	line := o.Order.Line()
	if p := misdescribed(d, o.Order.Give); p != nil {
		d.Problems.Warn(line, "G.4.1", fmt.Sprintf("%s is age %s and level %d, which is not what the deal says", p.Name, p.Age, p.Level), "As it stands, the deal will fail.")
	}
	for _, person := range o.Order.Get.People {
		if !person.Level.Given && (in.coach == nil || len(names.Find(person.Name, []string{in.coach.Name})) == 0) {
			d.Problems.Warn(line, "G.4.1", fmt.Sprintf("the deal gives no level for %s, so this check counts him as level %d", person.Name, guessedLevel),
				fmt.Sprintf("Write %s (age II, level 7) with the true figures: the deal then fails if they are false.", person.Name))
		}
	}
	if cash := max(o.pays, -o.pays); cash > 0 && cash < rules.Thousand {
		d.Problems.Warn(line, "G.4.1", fmt.Sprintf("the deal is for only %s", cash), "Is a k missing?")
	}
	send(d, out, other.Name)
	receive(d, in, o, other.Name)
	d.Done(o.Order, "done if "+other.Name+" send the same deal")
	return nil
}

// imagine builds the incoming people from the public list and the deal's own words.
func imagine(team *view.Team, bundle orders.Bundle) (parcel, *rules.Refusal) {
	var in parcel
	for _, person := range bundle.People {
		i, unclear := names.Resolve("player or coach at "+team.Name, person.Name, team.People())
		if unclear != nil {
			return in, rules.Refuse("G.4.1", unclear.Message, cmp.Or(unclear.Hint, "The public report lists each club's players."))
		}
		if i == len(team.Players) {
			in.coach = team.Coach
			continue
		}
		known := team.Players[i]
		p := &state.Player{
			ID: known.ID, Name: known.Name, Positions: append(rules.Positions{}, known.Positions...), Suspended: known.Suspended,
			Age: cmp.Or(person.Age, orders.Is(rules.AgeI)).Value, Level: cmp.Or(person.Level, orders.Is(guessedLevel)).Value,
		}
		if p.Trainee = len(p.Positions) == 0; p.Trainee {
			p.Age, p.Level = min(p.Age, rules.Apprentice), 0
		}
		in.players = append(in.players, p)
	}
	return in, nil
}
