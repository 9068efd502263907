package checker

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

func (g gap) finding(side plan.Side) Finding {
	f := Finding{Code: Gap, Rule: "2.5", Example: exampleOf(side, g.example), Message: fmt.Sprintf("no %s on %s", side, g)}
	if g.partial {
		f.Message = fmt.Sprintf("no %s in some more states on %s", side, g)
	}
	f.Remedy = "Add or widen a situation, or the call there is " + DefaultCall(side) + "."
	return f
}

// DefaultCall words what a side plays when no situation fits (2.5).
func DefaultCall(side plan.Side) string {
	if side == plan.Offence {
		return fmt.Sprintf("%s from formation %s", playbook.Sweep, playbook.ProSet)
	}
	return playbook.MixedDefence.String()
}

// String is as in "1st and 11, within 35 yards of the goal line". It leaves out
// whatever makes no difference.
func (g gap) String() string {
	b := g.blocks[0]
	var downs []string
	for down := 1; down <= 4; down++ {
		if b.downs.Has(down) {
			downs = append(downs, english.Ordinal(down))
		}
	}
	text, toGo := english.Or(downs), g.column(plan.ToDown, toGoWords)
	switch all := b.downs == everything.downs; {
	case all && toGo == "":
		text = "any down"
	case all:
		text = "any down with " + toGo + " to go"
	case toGo == "":
		text += " down"
	default:
		text += " and " + toGo
	}
	for _, clause := range []string{g.column(plan.ToLine, toLineWords), g.column(plan.Score, scoreWords), g.column(plan.Time, timeWords), b.formations.words()} {
		if clause != "" {
			text += ", " + clause
		}
	}
	var exceptions []string
	for _, u := range g.unless {
		exceptions = append(exceptions, called(u.Situation))
	}
	if exceptions != nil {
		text += ", unless " + english.Or(exceptions) + " applies"
	}
	return text
}

func (g gap) column(c plan.Column, words func(plan.Span) string) string {
	var all []string
	for i, b := range g.blocks {
		if b.spans[c] != everything.spans[c] && (i == 0 || c == g.varies) {
			all = append(all, words(b.span(c)))
		}
	}
	return strings.Join(all, " or ")
}

func spanWords(s plan.Span) string {
	if s.From == s.To {
		return fmt.Sprint(s.From)
	}
	return fmt.Sprintf("%d to %d", s.From, s.To)
}

func toGoWords(s plan.Span) string {
	if s.To == plan.MostYards && s.From < s.To {
		return fmt.Sprint(s.From, " or more")
	}
	return spanWords(s)
}

func toLineWords(s plan.Span) string {
	if s.From == 1 {
		return "within " + english.Count(s.To, "yard") + " of the goal line"
	}
	return toGoWords(s) + " yards from the goal line"
}

func lead(score int) string {
	switch {
	case score < 0:
		return fmt.Sprint(-score, " behind")
	case score > 0:
		return fmt.Sprint(score, " ahead")
	}
	return "level"
}

func scoreWords(s plan.Span) string {
	margins := func(least, most int, way string) string {
		switch {
		case most < plan.MostScore:
			return spanWords(plan.Span{From: least, To: most}) + " " + way
		case least > 1:
			return fmt.Sprint(least, " or more ", way)
		}
		return way
	}
	var parts []string
	if s.From < 0 {
		parts = append(parts, margins(max(1, -s.To), -s.From, "behind"))
	}
	if s.Has(0) {
		parts = append(parts, "level")
	}
	if s.To > 0 {
		parts = append(parts, margins(max(1, s.From), s.To, "ahead"))
	}
	return "when " + english.Or(parts)
}

func timeWords(s plan.Span) string {
	switch {
	case s.From == s.To:
		return fmt.Sprint("in minute ", s.From)
	case s.To < plan.LastMinute:
		return "in minutes " + spanWords(s)
	case s.From == plan.Overtime:
		return "in overtime"
	}
	return fmt.Sprintf("from minute %d on", s.From)
}

func (set formations) words() string {
	letters := func(set formations) (all []string) {
		for ; set != 0; set &= set - 1 {
			all = append(all, set.first().String())
		}
		return all
	}
	switch others := ordinary &^ set; {
	case others == 0:
		return ""
	case bits.OnesCount32(uint32(others)) < bits.OnesCount32(uint32(set)):
		return "against any formation but " + english.And(letters(others))
	}
	return "against formation " + english.Or(letters(set))
}
