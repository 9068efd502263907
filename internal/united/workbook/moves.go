package workbook

import (
	"cmp"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/lists"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/state"
)

var (
	moverColumn = required("Name", "player", "player or coach")
	leftColumn  = required("Left", "from", "former club")
	nowAtColumn = required("Now at", "to", "present club")
)

var movesForm = &form{
	name: "Moves", also: []string{"transfers", "noreturn"},
	columns: []table.Column{moverColumn, leftColumn, nowAtColumn},
	about:   "Each player or coach who has left a club this season and may not go back to it, with the club that he is at now.",
}

// member is a player or coach, and his club.
type member struct {
	id   match.PlayerID
	name string
	club game.ClubID
}

func membersOf(club *state.Club) []member {
	var all []member
	for _, p := range club.Players {
		all = append(all, member{p.ID, p.Name, club.ID})
	}
	if club.Coach != nil {
		all = append(all, member{club.Coach.ID, club.Coach.Name, club.ID})
	}
	return all
}

// directory finds everyone who is at a club.
func directory(l *state.League) map[match.PlayerID]member {
	all := map[match.PlayerID]member{}
	for _, club := range l.Clubs {
		for _, m := range membersOf(club) {
			all[m.id] = m
		}
	}
	return all
}

// readMoves notes who may not return (G.1.3, G.4.2).
func (rd *reader) readMoves() {
	for _, r := range rd.rows(movesForm) {
		left, now := r.club(leftColumn), r.club(nowAtColumn)
		if !r.need(moverColumn) || left == nil || now == nil {
			continue
		}
		all := lists.Map(membersOf(now), func(m member) string { return m.name })
		typed := r.text(moverColumn)
		if turned, ok := turnRound(typed); ok {
			typed = turned
		}
		if i, unclear := names.Resolve("player or coach at "+now.Name, typed, all); unclear != nil {
			r.fail("", unclear.Message, cmp.Or(unclear.Hint, "Name the club that has him now. One who has left the league needs no row."))
		} else {
			left.Counts.Departed = append(left.Counts.Departed, membersOf(now)[i].id)
		}
	}
}

// writeMoves leaves out those who have left the league, since nothing brings them back.
func writeMoves(l *state.League) table.Sheet {
	var rows []cells
	everyone := directory(l)
	for _, club := range l.Clubs {
		for _, id := range club.Counts.Departed {
			if m, ok := everyone[id]; ok {
				rows = append(rows, cells{moverColumn.Name: m.name, leftColumn.Name: club.Name, nowAtColumn.Name: clubName(l, m.club)})
			}
		}
	}
	return movesForm.sheet(rows)
}
