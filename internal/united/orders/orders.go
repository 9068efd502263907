// Package orders reads a manager's orders as people type them, and prints them
// so that they read back. It knows the language, not the rules of play.
package orders

import (
	"fmt"
	"strings"

	"github.com/postmatch/postmatch/internal/united/rules"
)

// Orders is one club's orders for one session.
type Orders struct {
	Header Header
	// List holds all but the sides, in the order written.
	List  []Order
	Sides []Side
}

// Order is one instruction. Its String is the line that gives it.
type Order interface {
	fmt.Stringer
	Line() int
}

// At is the line that something was read from.
type At int

// elsewhere is the number of every line in an earlier version of the orders.
const elsewhere = -1

// Line is the line's number, or 0 if it is not in this file.
func (a At) Line() int { return max(0, int(a)) }

// Of returns the orders of one kind.
func Of[T Order](o *Orders) []T {
	var all []T
	for _, order := range o.List {
		if t, ok := order.(T); ok {
			all = append(all, t)
		}
	}
	return all
}

// Add appends orders to the list.
func (o *Orders) Add(orders ...Order) { o.List = append(o.List, orders...) }

// kind is an order's first word. A proposal is a deal.
func kind(order Order) string {
	if _, deals := order.(Deal); deals {
		return "Deal"
	}
	word, _, _ := strings.Cut(order.String(), " ")
	return word
}

// Side returns the side for a match, or nil.
func (o *Orders) Side(slot rules.Slot) *Side {
	for i := range o.Sides {
		if o.Sides[i].Slot == slot {
			return &o.Sides[i]
		}
	}
	return nil
}

// String prints the orders as a manager would send them.
func (o *Orders) String() string {
	var list strings.Builder
	for _, order := range o.List {
		list.WriteString(order.String() + "\n")
	}
	var parts []string
	for _, part := range []string{o.Header.String(), list.String()} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	for _, side := range o.Sides {
		parts = append(parts, side.String())
	}
	return strings.Join(parts, "\n")
}
