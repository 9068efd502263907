package league

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/limit"
	"github.com/postmatch/postmatch/internal/names"
)

// AcceptLate is the verb of the one ruling that every game has.
const AcceptLate = "accept-late"

// RulingForms lists the host's ruling, and then the game's.
func RulingForms(g game.Game) []game.RulingForm {
	return append([]game.RulingForm{{
		Verb: AcceptLate, Args: []string{"CLUB"}, Example: `"Ashby Rovers"`,
		Help: "Play the late orders that the club has sent for this turn.",
	}}, g.RulingForms()...)
}

// FormOf returns the form of a ruling, if its verb and arguments fit one.
func FormOf(g game.Game, ruling game.Ruling) (game.RulingForm, error) {
	var verbs []string
	for _, form := range RulingForms(g) {
		if !strings.EqualFold(form.Verb, ruling.Verb) {
			verbs = append(verbs, form.Verb)
			continue
		}
		if form.Takes(ruling.Args) {
			return form, nil
		}
		return form, fmt.Errorf("the ruling's form is: %s (put quotes round a name with spaces)", form.Synopsis())
	}
	return game.RulingForm{}, fmt.Errorf("there is no ruling %q: the rulings are %s", ruling.Verb, strings.Join(verbs, ", "))
}

func tidyRuling(g game.Game, ruling game.Ruling) (game.Ruling, error) {
	form, err := FormOf(g, ruling)
	ruling.Verb, ruling.Reason = form.Verb, names.Tidy(ruling.Reason)
	switch {
	case err != nil:
		return ruling, err
	case ruling.Reason == "":
		return ruling, errors.New("a ruling needs a reason")
	case slices.ContainsFunc(ruling.Args, func(arg string) bool { return !utf8.ValidString(arg) }):
		return ruling, errors.New("a ruling's arguments must be UTF-8 text")
	}
	return ruling, cmp.Or(limit.Reason.CheckText(ruling.Reason), limit.Text.CheckText(strings.Join(ruling.Args, "")))
}

// Summary is a ruling on one line, without its reason or the text of any file.
func Summary(ruling game.Ruling) string {
	words := []string{ruling.Verb}
	for _, arg := range ruling.Args {
		if strings.Contains(arg, "\n") {
			arg = "(a file)"
		}
		words = append(words, arg)
	}
	return strings.Join(words, " ")
}
