package plan

// Parameters are the numbers that the codes stand for (2.7).
type Parameters struct {
	NFG int `json:"NFG"` // normal field goal range, in yards to the line
	LFG int `json:"LFG"` // long field goal range
	SYO int `json:"SYO"` // short yardage on offence
	LYO int `json:"LYO"` // long yardage on offence
	SYD int `json:"SYD"` // short yardage on defence
	LYD int `json:"LYD"` // long yardage on defence
	HUT int `json:"HUT"` // the minute of hurry-up time
}

// Regime is all that the state of the game does to the codes (2.6). Within one
// regime, each situation is a plain box.
type Regime struct {
	// Stretch multiplies short yardage near the goal line: 1, 2 or 3 (4.2).
	Stretch int
	// Urgency is 0, or 1 or 2 when the side with the ball is two or three scores behind.
	Urgency int
	// LongKick puts LFG in place of NFG.
	LongKick bool
}

// The deficits that make hurry-up time earlier, by these minutes each, and the
// deficit that a field goal makes up.
const (
	twoScores, threeScores = 9, 17
	urgencyMinutes         = 5
	fieldGoalPoints        = 3
)

// The last minutes of each half, in which kicks are tried from further out.
const (
	lastOfFirstHalf = 29
	lastOfRegular   = 59
)

// Regime returns the regime of a state, for the side whose state it is.
func (p *Parameters) Regime(side Side, s State) Regime {
	r, behind := Regime{Stretch: 1}, -s.Score
	if side == Defence {
		behind = s.Score
	}
	if stretch := 4 - s.Down; stretch > 1 && s.ToLine <= stretch*p.short(side) {
		r.Stretch = stretch
	}
	switch {
	case behind >= threeScores:
		r.Urgency = 2
	case behind >= twoScores:
		r.Urgency = 1
	}
	r.LongKick = s.Minute == lastOfFirstHalf || s.Minute == lastOfFirstHalf-1 ||
		s.Minute >= p.HUT && behind >= 0 && behind <= fieldGoalPoints
	return r
}

func (p *Parameters) short(side Side) int {
	if side == Defence {
		return p.SYD
	}
	return p.SYO
}

// Value is what a code stands for, before any adjustment for its box (2.7).
func (p *Parameters) Value(code Code, side Side, r Regime) int {
	switch {
	case code == SY:
		return r.Stretch * p.short(side)
	case code == LY && side == Defence:
		return p.LYD
	case code == LY:
		return p.LYO
	case code == FG && r.LongKick:
		return p.LFG
	case code == FG:
		return p.NFG
	}
	return p.HUT - urgencyMinutes*r.Urgency
}

// Span resolves a range. SY and FG gain 1 in a from box, and LY and HT lose 1 in
// a to box (2.8).
func (p *Parameters) Span(r Range, side Side, regime Regime) Span {
	span := Span{r.From.N, r.To.N}
	if code := r.From.Code; code != 0 {
		if span.From = p.Value(code, side, regime); code == SY || code == FG {
			span.From++
		}
	}
	if code := r.To.Code; code != 0 {
		if span.To = p.Value(code, side, regime); code == LY || code == HT {
			span.To--
		}
	}
	return span
}
