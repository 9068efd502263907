package orders

// Press is a paragraph for the public report.
type Press struct {
	At
	Text string
}

func (p Press) String() string { return "Press: " + p.Text }

// Suggest asks the GM for a kind of lot (G.6.1).
type Suggest struct {
	At
	Text string
}

func (s Suggest) String() string { return "Suggest: " + s.Text }

func readPress(p *parser, s statement) reading   { return p.prose(s, Press{s.at, s.rest}) }
func readSuggest(p *parser, s statement) reading { return p.prose(s, Suggest{s.at, s.rest}) }

// prose needs its colon, so that "Press on, lads" in a greeting is not published.
// With no text it is a box left empty.
func (p *parser) prose(s statement, order Order) reading {
	if !s.colon {
		return s.because("", "a colon must follow "+s.word)
	}
	return reading{apply: func() {
		if s.rest != "" {
			p.Add(order)
		}
	}}
}
