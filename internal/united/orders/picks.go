package orders

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/united/rules"
)

var (
	brackets = strings.NewReplacer("(", " ", ")", " ", "[", " ", "]", " ")
	levelled = regexp.MustCompile(`(?i)^(?:l|lv|lvl|level)?(\d{1,2})$`)
)

// tactics is what a Tactics line, or the sweeper's space, can say (E.2.2, E.3).
type tactics struct{ trap, blanket bool }

// read reports whether an item is a tactic, or a way to say that there is none.
func (t *tactics) read(item string) bool {
	switch strings.TrimPrefix(names.Key(item), "play") {
	case "offsidetrap", "offside", "trap", "ot", "ost":
		t.trap = true
	case "blanketdefence", "blanketdefense", "blanket":
		t.blanket = true
	case "", "none", "nobody", "normal", "no", "na", "nil":
	default:
		return false
	}
	return true
}

func (t tactics) applyTo(d *draft) { d.Trap, d.Blanket = d.Trap || t.trap, d.Blanket || t.blanket }

func readTactics(p *parser, s statement) reading {
	list := s.rest
	if !strings.HasPrefix(strings.ToLower(s.word), "tactic") {
		list = s.text
	}
	var t tactics
	for _, item := range items(list) {
		if !t.read(item) {
			return s.because("", "the tactics are offside trap and blanket defence")
		}
	}
	return reading{apply: func() {
		d := p.current(s.at)
		d.Lines.Tactics = s.at
		t.applyTo(d)
	}}
}

func readArea(p *parser, s statement) reading {
	area, _ := rules.ParseArea(s.word)
	var t tactics
	var picks []Pick
	for _, item := range items(s.rest) {
		if t.read(item) {
			continue
		}
		more, ok := p.picks(item)
		if !ok {
			return s.because("", "each man is a name, which a level or oop may follow")
		}
		picks = append(picks, more...)
	}
	var r reading
	for i := range picks {
		picks[i].At, picks[i].Area = s.at, area
		if picks[i].Name != "" {
			r.players = append(r.players, picks[i].Name)
		}
	}
	// Without its colon, "Defence is our strength" is prose.
	if !s.colon && (len(picks) == 0 && t == tactics{} || len(p.known.Squad) > 0 && len(r.players) > 0 && p.doubts(r) == p.words(r)) {
		return s.unreadable()
	}
	r.apply = func() {
		d := p.currentFor(s.at, area)
		d.Picks, d.Lines.Areas[area] = append(d.Picks, picks...), cmp.Or(d.Lines.Areas[area], s.at)
		t.applyTo(d)
	}
	return r
}

// picks reads one item of an area's list. A level or "oop" ends a name, so
// "5 5 4" and "Abbot 5 Birch 4" need no commas.
func (p *parser) picks(item string) ([]Pick, bool) {
	var picks []Pick
	var name []string
	endName := func() {
		if len(name) > 0 {
			for _, part := range p.apart(strings.Join(name, " ")) {
				picks = append(picks, Pick{Name: part})
			}
		}
		name = nil
	}
	for word := range strings.FieldsSeq(brackets.Replace(item)) {
		m := levelled.FindStringSubmatch(word)
		switch key := names.Key(word); {
		case m != nil:
			endName()
			if len(picks) == 0 || picks[len(picks)-1].Level.Given {
				picks = append(picks, Pick{})
			}
			level, _ := strconv.Atoi(m[1])
			picks[len(picks)-1].Level = Is(level)
		case key == "oop":
			if endName(); len(picks) == 0 {
				return nil, false
			}
			picks[len(picks)-1].OutOfPosition = true
		case key != "" && key != "level":
			name = append(name, word)
		}
	}
	endName()
	return picks, true
}
