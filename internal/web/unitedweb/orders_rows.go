package unitedweb

import (
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/web/unitedweb/form"
)

// section is the rows of one kind of order.
type section struct {
	Key                form.Key
	Title, Help, Tally string
	Rows               []rowView
}

type rowView struct {
	Place            form.Place
	ID               string
	Caption, Outcome string
	Blank            bool
	Controls         []control
	Problems         game.Problems
}

type control struct {
	form.Control
	Name, ID string
}

// sections has none for a kind that the session does not take, unless there are such orders.
func (e *editor) sections(c checked) map[string]*section {
	all := map[string]*section{}
	for _, kind := range form.Kinds {
		s := &section{Key: kind.Key, Title: kind.Title, Help: kind.Help(e.club)}
		if kind.Tally != nil {
			s.Tally = kind.Tally(e.club, slices.DeleteFunc(slices.Clone(e.form[kind.Key]), kind.Blank))
		}
		for i, row := range e.form[kind.Key] {
			place := kind.Key.At(i)
			shown := rowView{Place: place, ID: anchor(place), Outcome: c.outcomes[place], Blank: kind.Blank(row), Problems: c.problems[place]}
			if kind.Caption != nil {
				shown.Caption = kind.Caption(e.club, row)
			}
			nth := map[string]int{}
			for _, field := range kind.Controls(e.club, row) {
				shown.Controls = append(shown.Controls, control{field, string(place) + "." + field.Field, fmt.Sprintf("%s-%s-%d", shown.ID, field.Field, nth[field.Field])})
				nth[field.Field]++
			}
			s.Rows, all[string(kind.Key)] = append(s.Rows, shown), s
		}
	}
	return all
}
