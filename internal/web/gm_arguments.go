package web

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/game"
)

// argument is one field of a ruling's form.
type argument struct {
	Field, Label, Example string
	// Many takes any number of words.
	Club, File, Many bool
}

// clubArguments are offered the clubs' names.
var clubArguments = []string{"CLUB", "TEAM", "TO", "HOME", "AWAY", "WINNER", "LOSER"}

func arguments(form game.RulingForm) []argument {
	examples := words(form.Example)
	args := make([]argument, len(form.Args))
	for i, name := range form.Args {
		name, many := strings.CutSuffix(name, "...")
		args[i] = argument{Field: fmt.Sprint("arg", i+1), Label: english.UpperFirst(strings.ToLower(name)), File: name == game.FileArg, Many: many}
		args[i].Club = slices.Contains(clubArguments, name)
		switch {
		case i >= len(examples):
		case many:
			args[i].Example = quoted(examples[i:])
		default:
			args[i].Example = examples[i]
		}
	}
	return args
}

// words parts a text at its spaces, except between quotation marks, straight or curly.
func words(text string) []string {
	const marks = `"“”`
	inside := false
	return strings.FieldsFunc(strings.Map(func(c rune) rune {
		switch {
		case strings.ContainsRune(marks, c):
			inside = !inside
			return -1
		case unicode.IsSpace(c) && !inside:
			return 0 // which no form holds
		}
		return c
	}, text), func(c rune) bool { return c == 0 })
}

func quoted(words []string) string {
	all := slices.Clone(words)
	for i, word := range all {
		if strings.Contains(word, " ") {
			all[i] = `"` + word + `"`
		}
	}
	return strings.Join(all, " ")
}
