package season

import "slices"

// Step names a tie-breaker. It reads on from "ahead of Rovers on".
type Step string

// The tie-breakers.
const (
	DivisionPlace       Step = "place in the division"
	HeadToHead          Step = "head-to-head results"
	DivisionRecord      Step = "division record"
	CommonGames         Step = "common games"
	ConferenceRecord    Step = "conference record"
	StrengthOfVictory   Step = "strength of victory"
	StrengthOfSchedule  Step = "strength of schedule"
	ConferenceRanking   Step = "conference ranking in points for and against"
	LeagueRanking       Step = "league ranking in points for and against"
	NetCommonPoints     Step = "net points in common games"
	NetConferencePoints Step = "net points in conference games"
	NetPoints           Step = "net points"
	NetTouchdowns       Step = "net touchdowns"
	CoinToss            Step = "the toss of a coin"
)

// tie is the teams still level, and the league around them.
type tie struct{ level, league []*team }

// tieBreaker marks one of the teams in a tie.
type tieBreaker struct {
	step Step
	mark func(tie, *team) mark
}

// The NFL's two procedures: for teams of one division, and of several.
var (
	withinDivision = []tieBreaker{
		{HeadToHead, tie.headToHead},
		{DivisionRecord, func(_ tie, t *team) mark { return t.Division.share() }},
		{CommonGames, commonGames(1)},
		{ConferenceRecord, conferenceRecord},
		{StrengthOfVictory, strengthOfVictory},
		{StrengthOfSchedule, strengthOfSchedule},
		{ConferenceRanking, pointsRanking(false)},
		{LeagueRanking, pointsRanking(true)},
		{NetCommonPoints, tie.netCommonPoints},
		{NetPoints, netPoints},
		{NetTouchdowns, netTouchdowns},
		{CoinToss, coinToss},
	}
	acrossDivisions = []tieBreaker{
		{HeadToHead, tie.sweep},
		{ConferenceRecord, conferenceRecord},
		{CommonGames, commonGames(4)},
		{StrengthOfVictory, strengthOfVictory},
		{StrengthOfSchedule, strengthOfSchedule},
		{ConferenceRanking, pointsRanking(false)},
		{LeagueRanking, pointsRanking(true)},
		{NetConferencePoints, netConferencePoints},
		{NetPoints, netPoints},
		{NetTouchdowns, netTouchdowns},
		{CoinToss, coinToss},
	}
)

func (x tie) has(t *team) bool { return slices.Contains(x.level, t) }

func (x tie) headToHead(t *team) mark {
	record, _ := t.against(x.has)
	return record.share()
}

// sweep parts only a team that beat all the others, or lost to them all.
// Teams of different divisions meet once at most.
func (x tie) sweep(t *team) mark {
	switch record, _ := t.against(x.has); len(x.level) - 1 {
	case record.Won:
		return whole(1)
	case record.Lost:
		return whole(-1)
	}
	return whole(0)
}

// common reports whether every team in the tie has played the opponent.
func (x tie) common(opponent *team) bool {
	for _, t := range x.level {
		if !slices.ContainsFunc(t.results, func(r result) bool { return r.opponent == opponent }) {
			return false
		}
	}
	return true
}

func commonGames(fewest int) func(tie, *team) mark {
	return func(x tie, t *team) mark {
		if record, _ := t.against(x.common); record.Played() >= fewest {
			return record.share()
		}
		return mark{}
	}
}

// pointsRanking adds a team's places in points scored and in points allowed.
// Level teams share the higher place.
func pointsRanking(wholeLeague bool) func(tie, *team) mark {
	return func(x tie, t *team) mark {
		above := 0
		for _, other := range x.league {
			if !wholeLeague && other.conference != t.conference {
				continue
			}
			if other.For > t.For {
				above++
			}
			if other.Against < t.Against {
				above++
			}
		}
		return whole(-above)
	}
}

func (x tie) netCommonPoints(t *team) mark {
	_, net := t.against(x.common)
	return whole(net)
}

func netConferencePoints(_ tie, t *team) mark {
	_, net := t.against(func(opponent *team) bool { return opponent.conference == t.conference })
	return whole(net)
}

func conferenceRecord(_ tie, t *team) mark   { return t.Conference.share() }
func strengthOfVictory(_ tie, t *team) mark  { return t.strength(true) }
func strengthOfSchedule(_ tie, t *team) mark { return t.strength(false) }
func netPoints(_ tie, t *team) mark          { return whole(t.For - t.Against) }
func netTouchdowns(_ tie, t *team) mark      { return whole(t.netTouchdowns) }
func coinToss(_ tie, t *team) mark           { return whole(-t.coin) }
