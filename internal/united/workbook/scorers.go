package workbook

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/state"
)

// gone stands in the Now at column for a scorer who has left the league.
const gone = "gone"

var goalsColumn = required("Goals", "scored")

var scorersForm = &form{
	name: "Scorers", also: []string{"goalscorers", "topscorers"},
	columns: []table.Column{playerColumn, clubColumn, goalsColumn, mayBeBlank(nowAtColumn)},
	about:   "This season's goals, with the club that each man last scored for. If he has moved since, Now at is his new club, or gone if he has left the league.",
}

func (rd *reader) readScorers() {
	s := &rd.league.Season
	for _, r := range rd.rows(scorersForm) {
		club, goals := r.club(clubColumn), r.count(goalsColumn)
		if !r.need(playerColumn) || !r.need(goalsColumn) || club == nil || goals == 0 {
			continue
		}
		scorer := state.Scorer{Name: r.text(playerColumn), Club: club.ID, Goals: goals}
		if p := r.scorer(club); p != nil {
			scorer.Player, scorer.Name = p.ID, p.Name
		} else {
			scorer.Player = rd.league.NewID()
		}
		if slices.ContainsFunc(s.Scorers, func(other state.Scorer) bool { return other.Player == scorer.Player }) {
			r.fail("", scorer.Name+" has a row already", "Add up his goals in one row.")
		}
		s.Scorers = append(s.Scorers, scorer)
	}
}

// scorer is nil for a man who is in no squad.
func (r row) scorer(club *state.Club) *state.Player {
	typed := r.text(playerColumn)
	switch {
	case names.Same(r.text(nowAtColumn), gone):
		return nil
	case r.has(nowAtColumn):
		if club = r.club(nowAtColumn); club == nil {
			return nil
		}
		return r.playerAt(club, typed)
	}
	if turned, ok := turnRound(typed); ok {
		typed = turned
	}
	p, unclear := club.FindPlayer(typed)
	if unclear != nil {
		r.warn("", unclear.Message+", so he is taken to have left the league", cmp.Or(unclear.Hint, "Fill in Now at with his club, or "+gone+"."))
	}
	return p
}

func writeScorers(l *state.League) table.Sheet {
	var rows []cells
	everyone := directory(l)
	for _, scorer := range l.Season.Scorers {
		row := cells{playerColumn.Name: scorer.Name, clubColumn.Name: clubName(l, scorer.Club), goalsColumn.Name: strconv.Itoa(scorer.Goals)}
		switch m, stays := everyone[scorer.Player]; {
		case !stays:
			row[nowAtColumn.Name] = gone
		case m.club != scorer.Club:
			row[playerColumn.Name], row[nowAtColumn.Name] = m.name, clubName(l, m.club)
		default:
			row[playerColumn.Name] = m.name
		}
		rows = append(rows, row)
	}
	return scorersForm.sheet(rows)
}
