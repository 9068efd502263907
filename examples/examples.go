// Package examples holds the sample files that the demo and the tests play.
package examples

import _ "embed" // for the files below

// UnitedSquads is a league of thirty clubs.
//
//go:embed united/squads.csv
var UnitedSquads []byte

// UnitedOrders is the first of those clubs' orders for session 1.
//
//go:embed united/orders.txt
var UnitedOrders string

// GameplanInitialForm is a first gameplan on the initial form.
//
//go:embed gameplan/initial.form
var GameplanInitialForm string
