// Package timetable works out a league's deadlines. It reads no clock.
package timetable

import (
	"cmp"
	"fmt"
	"time"

	"github.com/postmatch/postmatch/internal/game"
)

// Trigger says what sets a turn off.
type Trigger string

// The triggers. AllIn plays at the deadline too, if some are still out.
const (
	AtDeadline Trigger = "deadline"
	AllIn      Trigger = "all-in"
	ByGM       Trigger = "gm"
)

// Triggers lists them all.
var Triggers = []Trigger{AtDeadline, AllIn, ByGM}

// AllInWait is the quiet after the last orders, for mending what their
// acknowledgement found, before AllIn plays a turn.
const AllInWait = 10 * time.Minute

// Words completes "Turns are played".
func (t Trigger) Words() string {
	switch t {
	case AllIn:
		return "when everyone is in, or else at the final deadline"
	case ByGM:
		return "on the GM's word"
	}
	return "at the final deadline"
}

// Schedule is the rule that gives every turn its deadlines.
type Schedule struct {
	Zone Zone `json:"zone"`
	// Anchor is one final deadline. The others lie whole intervals from it.
	Anchor wall `json:"anchor"`
	Every  Span `json:"every"`
	// Leads holds how long before the final deadline the others fall, where
	// the GM has chosen.
	Leads map[game.Arrival]Span `json:"leads,omitempty"`
	// Remind is how long before a deadline reminders go, or 0 for never.
	Remind Span    `json:"remind"`
	Play   Trigger `json:"play"`
}

// Deadline is the last moment for one class of orders.
type Deadline struct {
	Class game.Arrival `json:"class"`
	At    time.Time    `json:"at"`
}

// Name is as in "final deadline".
func (d Deadline) Name() string {
	switch d.Class {
	case game.OnTime:
		return "final deadline"
	case game.Early:
		return "early deadline (A)"
	}
	return string(d.Class) + " deadline"
}

// lead is by default a week for deadline A (K.1.2), and three days more for the
// ultra-early one (J.1.2), or less where turns are too close for that.
func (s Schedule) lead(class game.Arrival) Span {
	switch class {
	case game.Early:
		return cmp.Or(s.Leads[class], min(Week, s.Every.half()))
	case game.UltraEarly:
		early := s.lead(game.Early)
		return cmp.Or(s.Leads[class], early+min(3*Day, (s.Every-early).half()))
	}
	return 0
}

func (s Schedule) check(classes []game.Arrival) error {
	for i := len(classes) - 2; i >= 0; i-- {
		lead, this, next := s.lead(classes[i]), Deadline{Class: classes[i]}, Deadline{Class: classes[i+1]}
		switch {
		case lead >= s.Every:
			return fmt.Errorf("the %s is %s before the final one, but turns are only %s apart", this.Name(), lead, s.Every)
		case lead <= s.lead(next.Class):
			return fmt.Errorf("the %s must come before the %s, which is %s before the final one", this.Name(), next.Name(), s.lead(next.Class))
		}
	}
	return nil
}

func (s Schedule) deadlines(final wall, classes []game.Arrival) []Deadline {
	deadlines := make([]Deadline, len(classes))
	for i, class := range classes {
		deadlines[i] = Deadline{class, s.Zone.moment(final.add(-s.lead(class)))}
	}
	return deadlines
}

// after gives the deadlines of a turn that opens at a moment: the first on the
// schedule that leave managers half their usual time before the earliest.
func (s Schedule) after(opens time.Time, classes []game.Arrival) []Deadline {
	lead := s.lead(classes[0])
	soonest := s.Zone.wall(opens).add(lead + (s.Every-lead)/2)
	final := s.Anchor.add(soonest.since(s.Anchor) / s.Every * s.Every)
	if final.asUTC.Before(soonest.asUTC) {
		final = final.add(s.Every)
	}
	return s.deadlines(final, classes)
}
