package workbook

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

// scoreColumns keep a score in two cells, since a spreadsheet makes a date of 2-1.
type scoreColumns [2]table.Column

var (
	goalsColumns    = scoreColumns{optional("Home goals", "home score", "hg"), optional("Away goals", "away score", "ag")}
	extraColumns    = scoreColumns{optional("Home extra time"), optional("Away extra time")}
	kicksColumns    = scoreColumns{optional("Home shoot-out", "home penalties", "home pens"), optional("Away shoot-out", "away penalties", "away pens")}
	throughColumn   = optional("Through", "winner")
	forfeitColumn   = optional("Forfeited by", "forfeit")
	awardedColumn   = optional("Awarded")
	correctedColumn = optional("Corrected")
)

// score is nil if both cells are blank.
func (r row) score(columns scoreColumns) *match.Score {
	if !r.has(columns[match.Home]) && !r.has(columns[match.Away]) {
		return nil
	}
	var score match.Score
	for end, c := range columns {
		r.need(c)
		score[end] = r.count(c)
	}
	return &score
}

// party reads a cell that must name one of the two clubs, if any.
func (e entry) party(c table.Column) game.ClubID {
	id := e.clubID(c)
	if _, plays := e.End(id); id != 0 && !plays && !slices.Contains(e.Clubs[:], 0) {
		e.refuse(c, "Name one of the two clubs in the match.")
	}
	return id
}

func (e entry) readResult() {
	e.Forfeit = e.party(forfeitColumn)
	goals := e.score(goalsColumns)
	result := &state.Result{
		Result:  match.Result{ExtraTime: e.score(extraColumns), ShootOut: e.score(kicksColumns)},
		Awarded: e.flag(awardedColumn), Corrected: e.flag(correctedColumn),
	}
	if e.Competition != rules.League {
		result.Through = e.party(throughColumn)
	}
	switch {
	case goals != nil:
		result.FullTime, e.Result = *goals, result
	case e.Forfeit == 0 && *result != state.Result{}:
		e.fail("", "the match has part of a result, but no score", "Fill in Home goals and Away goals, or for a walkover Forfeited by.")
	}
}

// settle checks a result against its place in the competition, and finds who
// went through. The first leg is nil for any match but a second.
func (e entry) settle(firstLeg *state.Fixture) {
	result := e.Result
	switch {
	case result == nil:
	case !e.Decides():
		result.Through = 0
		if result.ExtraTime != nil || result.ShootOut != nil {
			e.fail("", e.title()+" may be drawn, so has no extra time or shoot-out", "Clear those cells, or check its Competition.")
		}
	case firstLeg == nil:
		e.decide(match.Tie{}, result.Awarded || result.Corrected)
	case firstLeg.Result != nil:
		e.decide(match.Tie{Carried: firstLeg.Result.Score().Reversed()}, result.Awarded || result.Corrected || firstLeg.Result.Corrected)
	}
}

// decide sets Through. Only where the GM has ruled may it go against the score.
func (e entry) decide(tie match.Tie, ruled bool) {
	result := e.Result
	if loser, _ := e.End(e.Forfeit); e.Forfeit != 0 {
		result.Through, ruled = cmp.Or(result.Through, e.Clubs[loser.Other()]), true
	}
	level := tie.Carried.Plus(result.Score()).Level()
	var winner game.ClubID
	if result.ShootOut != nil && !result.ShootOut.Level() || result.ShootOut == nil && !level {
		winner = e.Clubs[tie.Winner(result.Result)]
	}
	result.Through = cmp.Or(result.Through, winner)
	switch {
	case result.Through == 0:
		e.fail("", e.title()+" ended level, and a tie needs a winner", "Fill in the extra time, the shoot-out or Through.")
	case ruled:
	case result.ExtraTime != nil && !tie.Carried.Plus(result.FullTime).Level(), result.ShootOut != nil && !level:
		e.fail("", e.title()+" went on although the tie was not level", "Goals are those of normal time, and extra time holds its own goals alone.")
	case winner != 0 && winner != result.Through:
		e.fail("", fmt.Sprintf("the score of %s sends %s through, not %s", e.title(), clubName(e.rd.league, winner), clubName(e.rd.league, result.Through)),
			"Correct one or the other, or write yes under Awarded.")
	}
}
