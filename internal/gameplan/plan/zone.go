package plan

// Overtime is its first minute (2.16).
const Overtime = lastOfRegular + 1

// FirstDownYards is the distance to go on an ordinary first down.
const FirstDownYards = 10

// Zone is a block of states on one down that all have the same regime. It holds
// any yards to go and any formation.
type Zone struct {
	Down                  int
	Score, ToLine, Minute Span
	Regime                Regime
}

// Zones divides all of a side's states wherever Regime can change. Overtime has
// only a level score, since the first points end it.
func (p *Parameters) Zones(side Side) (zones []Zone) {
	// The score is the owner's lead, and the defence's lead is how far the ball is behind.
	scores := cut(Span{-MostScore, MostScore}, 0, fieldGoalPoints+1, twoScores, threeScores)
	if side == Offence {
		for i, s := range scores {
			scores[i] = Span{-s.To, -s.From}
		}
	}
	for down := 1; down <= 4; down++ {
		for _, toLine := range cut(Span{1, MostYards}, (4-down)*p.short(side)+1) {
			add := func(score, minute Span) {
				corner := State{Down: down, ToLine: toLine.From, Score: score.From, Minute: minute.From}
				zones = append(zones, Zone{down, score, toLine, minute, p.Regime(side, corner)})
			}
			for _, minute := range cut(Span{0, lastOfRegular}, lastOfFirstHalf-1, lastOfFirstHalf+1, p.HUT) {
				for _, score := range scores {
					add(score, minute)
				}
			}
			add(Span{}, Span{Overtime, LastMinute})
		}
	}
	return zones
}

// cut divides a span so that a part begins at each of the rising starts.
func cut(whole Span, starts ...int) (parts []Span) {
	for _, start := range starts {
		if whole.From < start && start <= whole.To {
			parts, whole.From = append(parts, Span{whole.From, start - 1}), start
		}
	}
	return append(parts, whole)
}
