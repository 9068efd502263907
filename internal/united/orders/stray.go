package orders

import "slices"

// letter follows the message around the orders.
type letter struct {
	// begun is set by the first line read, and ordered by the first past the header.
	begun, ordered bool
	// greeted is set by a greeting, and signed from a sign-off to the next order.
	greeted, signed bool
	// belowProse says that the last line read was press or a suggestion.
	belowProse bool
	// strays holds the lines since the last order. What they are depends on whether another follows.
	strays []stray
}

// stray is a line that is no order.
type stray struct {
	line
	*fault
	// attempt and hints say how like an order it is.
	attempt, hints bool
	// courtesy says that it follows a greeting or a sign-off, or is one.
	courtesy, signOff bool
	belowProse        bool
}

func (p *parser) stray(r reading, l line, below []line) {
	if p.ordered && len(below) > 0 && !below[0].quoted && olderMail.MatchString(l.text) {
		p.signed = true
		p.stop(At(l.number), "an earlier message")
		return
	}
	statement := cut(At(l.number), l.text)
	s := stray{line: l, fault: r.fault, attempt: r.apply != nil || p.attempt(statement), hints: p.hints(l.text), belowProse: p.belowProse}
	s.signOff = isSignOff(l.text) || l.postscript && !s.attempt || olderMail.MatchString(l.text)
	p.greeted = p.greeted || !p.begun && (s.signOff || hello.MatchString(l.text) || pleasantry.MatchString(l.text) || mailHeader.MatchString(l.text))
	p.signed = p.signed || p.begun && s.signOff
	s.courtesy, p.belowProse = p.inCourtesy(), s.belowProse && !s.signOff
	if !s.courtesy || s.attempt && !p.signed {
		p.guessHeading(statement, l, s.fault)
	}
	p.strays = append(p.strays, s)
}

// verdict is what becomes of a stray line.
type verdict int

const (
	passed verdict = iota
	warned
	failed
)

// settle reports or passes over the strays, when an order or the end of the file follows them.
func (p *parser) settle(last bool) {
	signature, evident := len(p.strays), false
	if last {
		signature, evident = p.signature()
	}
	before := failed
	for i, s := range p.strays {
		v := p.judge(s, last)
		switch {
		case v == passed:
		case i >= signature && p.inSignature(s):
			v = min(v, warned)
			if evident {
				v = passed
			}
		case !s.apart && s.full && s.midSentence && !s.attempt && !s.hints:
			v = min(v, before) // the rest of a sentence
		}
		if v == failed && evident && !s.attempt && (s.apart || before == warned || isName(s.line)) {
			v = warned // a last word before signing
		}
		p.report(s, v)
		before = v
	}
	p.strays, p.signed = p.strays[:0], false
}

// signature finds where one begins among the last strays. A name alone could be anything.
func (p *parser) signature() (start int, evident bool) {
	detailed := func(s stray) bool { return p.inSignature(s) && p.hasParticulars(s.text) }
	named := func(s stray) bool { return !s.attempt && !s.hints && isName(s.line) && cut(0, s.text).verb == nil }
	signOff := slices.IndexFunc(p.strays, func(s stray) bool { return s.signOff })
	evident = slices.ContainsFunc(p.strays, detailed)
	if !evident && signOff >= 0 {
		return signOff, true
	}
	if start = slices.IndexFunc(p.strays, func(s stray) bool { return s.signOff || detailed(s) || named(s) }); start < 0 {
		start = len(p.strays)
	}
	return start, evident
}

// inSignature reports whether a line would be at home in one, as "Head Coach" and "Home: 01632 960123" are.
func (p *parser) inSignature(s stray) bool {
	if s.attempt {
		return !s.hints && particulars.MatchString(s.text)
	}
	return !s.hints || isName(s.line) && !s.postscript && (s.courtesy || !s.apart)
}

// judge weighs a line by itself.
func (p *parser) judge(s stray, last bool) verdict {
	polite := hello.MatchString(s.text) && !p.ordered || pleasantry.MatchString(s.text)
	switch {
	case s.attempt && (!s.courtesy && (p.begun || s.hints) || !p.begun && cut(0, s.text).colon):
		return failed
	case s.attempt:
		return warned
	case s.signOff && !s.hints:
		return passed
	case s.courtesy && !p.begun, polite && (last || !p.ordered) && !s.belowProse:
		if s.hints {
			return warned
		}
		return passed
	case s.courtesy && (isName(s.line) || p.hasParticulars(s.text)):
		return passed
	case s.courtesy, polite, !p.begun:
		return warned
	}
	return failed
}

func (p *parser) report(s stray, v verdict) {
	remedy := s.remedy
	if s.belowProse && !s.attempt {
		remedy = "If it is more of the text above, indent it. Begin a note with #."
	}
	switch v {
	case passed:
		p.PassedOver = append(p.PassedOver, s.number)
	case warned:
		p.Problems.Warn(s.number, s.rule, s.message, remedy)
	case failed:
		p.Problems.Fail(s.number, s.rule, s.message, remedy)
	}
}
