package workbook

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/postmatch/postmatch/internal/english"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/market"
	"github.com/postmatch/postmatch/internal/united/state"
)

var (
	lotNumberColumn = optional("Lot", "no", "number", "ref")
	sellerColumn    = optional("Seller", "sold by", "selling club", "club")
)

var lotsForm = &form{
	name: "Lots", also: []string{"auction", "auctionlist", "auctionlots"}, sparse: true,
	columns: []table.Column{
		lotNumberColumn, sellerColumn, mayBeBlank(playerColumn), mayBeBlank(positionColumn), mayBeBlank(ageColumn), mayBeBlank(levelColumn),
		traitsColumn, coachColumn, coachKindColumn, gppColumn,
	},
	about: "The next auction, in order. A lot is a club's own player (Seller and Player), a new player (Position, Age, Level, and a name unless the buyer gives one), " +
		"a coach, or a number of GPPs. With no rows there is no auction; delete the sheet to have a list made up.",
}

func mayBeBlank(c table.Column) table.Column {
	c.Required = false
	return c
}

func (rd *reader) readLots() {
	if rd.byForm[lotsForm] == nil {
		return
	}
	l, s := rd.league, &rd.league.Season
	l.Lots = []state.Lot{}
	for _, r := range rd.rows(lotsForm) {
		if r.Aside() && !r.has(gppColumn) && !r.has(coachKindColumn) {
			r.skip()
			continue
		}
		if s.Sessions > 0 && l.Phase() == state.Playing && l.Session > s.Deadline(rd.rules) {
			r.warn("G.8", "the transfer deadline has passed, so this lot is left out", "Take it off the sheet.")
			continue
		}
		l.Lots = append(l.Lots, r.lot())
		if n := r.number(lotNumberColumn, 1, mostCount, len(l.Lots)); n != len(l.Lots) {
			r.warn("G.6.2", fmt.Sprintf("lot %d becomes lot %d", n, len(l.Lots)), "Lots are numbered from 1 in the order of their rows, and bids must use those numbers.")
		}
	}
}

func (r row) lot() state.Lot {
	lot := state.Lot{Coach: r.coach(), GPP: r.count(gppColumn)}
	isPlayer := slices.ContainsFunc([]table.Column{sellerColumn, playerColumn, positionColumn, ageColumn, levelColumn}, r.has)
	isCoach, isGPP := lot.Coach != nil, lot.GPP > 0
	switch {
	case isPlayer == (isCoach || isGPP), isCoach && isGPP:
		r.fail("G.6", "a lot is one player, one coach or some GPPs", "Fill in the columns for just one of them.")
	case r.has(sellerColumn):
		return r.ownLot()
	case isPlayer:
		lot.Player = r.player()
		lot.Player.ID = r.rd.league.NewID()
	}
	return lot
}

// ownLot lists a player of the seller's squad, who is as the squads have him (G.6.3).
func (r row) ownLot() state.Lot {
	seller := r.club(sellerColumn)
	if !r.need(playerColumn) || seller == nil {
		return state.Lot{}
	}
	p := r.playerAt(seller, r.text(playerColumn))
	if p == nil {
		return state.Lot{}
	}
	if p.Listed {
		r.fail("G.6.3", p.Name+" is in an earlier lot", "List him once.")
	}
	if r.rd.league.Phase() == state.PreSeason {
		r.fail("G.6.3", "no club can sell in the pre-season turn, when squads are picked afresh", "Take this lot out.")
	}
	p.Listed = true
	return market.OwnLot(seller, p)
}

func writeLots(l *state.League) table.Sheet {
	rows := make([]cells, len(l.Lots))
	for i, lot := range l.Lots {
		row := cells{}
		if lot.Player != nil {
			row = playerCells(lot.Player)
		}
		if lot.Coach != nil {
			row[coachColumn.Name], row[coachKindColumn.Name] = lot.Coach.Name, lot.Coach.Kind
		}
		row[lotNumberColumn.Name], row[sellerColumn.Name], row[gppColumn.Name] = strconv.Itoa(i+1), clubName(l, lot.Seller), english.UnlessZero(lot.GPP)
		rows[i] = row
	}
	return lotsForm.sheet(rows)
}
