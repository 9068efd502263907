// Package rulings is what any game needs to read the GM's adjustments.
package rulings

import (
	"fmt"
	"strings"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/lists"
)

// Kind is one kind of ruling, and the way to make it on a game's own Bench.
type Kind[Bench any] struct {
	form game.RulingForm
	rule func(Bench, []string) error
}

// Of describes a kind. Its args are parted by spaces: see game.RulingForm.
func Of[Bench any](verb, args, help, example string, rule func(Bench, []string) error) Kind[Bench] {
	return Kind[Bench]{game.RulingForm{Verb: verb, Args: strings.Fields(args), Help: help, Example: example}, rule}
}

// Kinds is all of a game's rulings.
type Kinds[Bench any] []Kind[Bench]

// Forms describes each kind.
func (kinds Kinds[Bench]) Forms() []game.RulingForm {
	return lists.Map(kinds, func(k Kind[Bench]) game.RulingForm { return k.form })
}

// Make makes a ruling, if its verb and the number of its arguments fit a kind.
func (kinds Kinds[Bench]) Make(bench Bench, given game.Ruling) error {
	for _, k := range kinds {
		if k.form.Verb != given.Verb {
			continue
		}
		if !k.form.Takes(given.Args) {
			return fmt.Errorf("the ruling is written %s", k.form.Synopsis())
		}
		return k.rule(bench, given.Args)
	}
	return fmt.Errorf("there is no ruling called %q", given.Verb)
}
