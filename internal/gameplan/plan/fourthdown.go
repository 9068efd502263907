package plan

// Nerve is when an option goes for it on fourth down.
type Nerve byte

// The letters of the options.
const (
	Always     Nerve = 'A'
	OnShort    Nerve = 'S'
	WhenLosing Nerve = 'L'
	Never      Nerve = 'N'
)

func (n Nerve) String() string { return string(rune(n)) }

// FourthDown holds the five options (2.20). The first that fits decides.
type FourthDown struct {
	// TwoMin and Late are for a side that is behind, with no field goal in range
	// that would tie or win: in the last two minutes, and from hurry-up time.
	TwoMin, Late Nerve
	// Near is within field goal range.
	Near Nerve
	// Midfield and Short are for short yardage, within midfieldYards and beyond.
	Midfield, Short Nerve
}

const midfieldYards = 55

// Decision is what the offence does on fourth down.
type Decision uint8

// The decisions.
const (
	GoForIt Decision = iota
	KickFieldGoal
	Punt
)

func (d Decision) String() string { return [...]string{"go for it", "kick a field goal", "punt"}[d] }

// InRange reports whether the offence is within field goal range.
func (p *Plan) InRange(s State) bool {
	return s.ToLine <= p.Parameters.Value(FG, Offence, p.Parameters.Regime(Offence, s))
}

// HurryUp reports whether it is hurry-up time for the offence.
func (p *Plan) HurryUp(s State) bool {
	return s.Minute >= p.Parameters.Value(HT, Offence, p.Parameters.Regime(Offence, s))
}

// Decide applies the fourth-down options to the offence's state (2.20).
func (p *Plan) Decide(s State) Decision {
	inRange, short := p.InRange(s), s.ToGo <= p.Parameters.SYO
	needsMore := s.Score < 0 && s.Minute <= lastOfRegular && (!inRange || s.Score < -fieldGoalPoints)
	nerve := Never
	switch o := p.FourthDown; {
	case needsMore && s.Minute >= lastOfRegular-1:
		nerve = o.TwoMin
	case needsMore && p.HurryUp(s):
		nerve = o.Late
	case inRange:
		nerve = o.Near
	case short && s.ToLine <= midfieldYards:
		nerve = o.Midfield
	case short:
		nerve = o.Short
	}
	switch {
	case nerve == Always, nerve == OnShort && short, nerve == WhenLosing && s.Score < 0:
		return GoForIt
	case inRange:
		return KickFieldGoal
	}
	return Punt
}
