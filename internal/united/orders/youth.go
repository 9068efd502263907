package orders

import (
	"regexp"

	"github.com/postmatch/postmatch/internal/united/rules"
)

// Discover signs an apprentice or a schoolboy (F.4, F.5).
type Discover struct {
	At
	Age    rules.Age
	Name   string
	Keeper bool
}

func (d Discover) String() string {
	text := "Apprentice " + d.Name
	if d.Age == rules.Schoolboy {
		text = "Schoolboy " + d.Name
	}
	if d.Keeper {
		text += " as GK"
	}
	return text
}

func readApprentice(p *parser, s statement) reading { return readYouth(p, s, rules.Apprentice) }
func readSchoolboy(p *parser, s statement) reading  { return readYouth(p, s, rules.Schoolboy) }

var youthPosition = regexp.MustCompile(`(?i)(?:,? as(?: an?)? (\pL+)|,? ?\((\pL+)\)|,? (GK|SW|DF|MF|FW))(?:[,;]|$)`)

// readYouth lets an outfield position pass: he qualifies wherever he plays.
func readYouth(p *parser, s statement, age rules.Age) reading {
	var found []Discover
	for rest := s.rest; rest != ""; {
		list, keeper := rest, false
		rest = ""
		if m := youthPosition.FindStringSubmatchIndex(list); m != nil {
			area, err := rules.ParseArea(string(youthPosition.ExpandString(nil, "$1$2$3", list, m)))
			if err != nil {
				return s.because("", err.Error())
			}
			list, rest, keeper = list[:m[0]], list[m[1]:], area == rules.GK
		}
		typed := items(list)
		for i, item := range typed {
			name, err := NewName(item)
			if err != nil {
				return s.because("", err.Error())
			}
			found = append(found, Discover{s.at, age, name, keeper && i == len(typed)-1})
		}
	}
	if len(found) == 0 {
		return s.because("", "it gives no name")
	}
	return reading{ending: inNewName, apply: func() {
		for _, d := range found {
			p.Add(d)
			p.known.Squad = append(p.known.Squad, d.Name)
		}
	}}
}
