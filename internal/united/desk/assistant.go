package desk

import (
	"fmt"

	"github.com/postmatch/postmatch/internal/united/orders"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// engage books the assistant for one run of sessions, or stands him down (K.3.2).
func (d *Desk) engage() {
	last := d.League.Sessions + 2
	for i, order := range orders.Of[orders.Assistant](d.Orders) {
		switch {
		case i > 0:
			d.Refused(order, rules.Refuse("K.3.2", "an assistant is booked for one run of sessions at a time",
				"Give one order for them all: he takes only those for which you send nothing."))
		case order.From == 0:
			d.Club.Assistant = state.Assistant{}
			d.Done(order, "the assistant is stood down")
		case order.To < d.League.Session || order.From > last:
			d.Refused(order, rules.Refuse("K.3.2", fmt.Sprintf("the sessions left in this season are %d to %d", d.League.Session, last), "Name some of those."))
		default:
			d.book(order)
		}
	}
}

// book warns if sessions still to come lose their assistant.
func (d *Desk) book(order orders.Assistant) {
	was, next := d.Club.Assistant, d.League.Session+1
	if was.To >= next && (order.From > max(was.From, next) || order.To < was.To) {
		d.Problems.Warn(order.Line(), "K.3.2", fmt.Sprintf("the assistant was booked until session %d, and this order replaces that", was.To),
			"To keep those sessions, name them here too.")
	}
	d.Club.Assistant = state.Assistant{From: order.From, To: order.To, Trades: order.Trades}
	d.Done(order, "the assistant takes each of those sessions for which you send no orders")
}
