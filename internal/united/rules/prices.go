package rules

// Value is a player's nominal value, by his rating (C.3.2).
func (r *Rules) Value(area Area, level int) Money {
	return r.Market.PointValue * Money(r.Rating(area, level))
}

// NonLeaguePercent is the share of his value that a player of this age fetches (G.5.1).
func (r *Rules) NonLeaguePercent(age Age) int { return at(r.Market.NonLeague, max(0, int(age))) }

// RookiePrice is the cost of a player from the draft or the agent, if that
// level is on sale (G.2.1, G.7.3).
func (r *Rules) RookiePrice(area Area, level int) (Money, bool) {
	if level >= 1 && level <= r.Team.DearLevel {
		return r.Value(area, level), true
	}
	for _, star := range r.Market.Stars {
		if star.Level == level {
			return star.Price * Money(r.Rating(area, 1)), true
		}
	}
	return 0, false
}

// GPPPrice is the cost of a season's GPPs, if that many are on sale (H.4.3).
func (r *Rules) GPPPrice(points int) (Money, bool) {
	batches := points / r.GPP.Batch
	if points%r.GPP.Batch != 0 || batches < 1 || batches > len(r.GPP.Prices) {
		return 0, false
	}
	return r.GPP.Prices[batches-1], true
}

// AgeingLoss is the levels that a normal player loses after a season at this
// age. The young lose none (F.3.1, F.4.2).
func (r *Rules) AgeingLoss(age Age) int {
	if age < AgeI {
		return 0
	}
	return at(r.Players.Ageing, int(age-AgeI))
}
