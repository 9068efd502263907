package workbook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/state"
)

var (
	cashColumn            = optional("Cash", "money", "balance", "bank")
	vpColumn              = optional("VPs", "vp", "value points")
	gppColumn             = optional("GPPs", "gpp", "good performance points")
	coachColumn           = optional("Coach", "coach name")
	coachKindColumn       = optional("Kind of coach", "coach kind", "coach type")
	disciplineColumn      = optional("Disciplinary points", "discipline", "dp", "dps")
	deductedColumn        = optional("Points deducted", "deducted", "deduction")
	registrationsColumn   = optional("Registrations")
	disposalsColumn       = optional("Disposals")
	apprenticesColumn     = optional("Apprentices found", "apprentices")
	seedColumn            = optional("Last season's place")
	lotColumn             = optional("Tie-break")
	nextDivisionColumn    = optional("Next division")
	caretakerTradesColumn = optional("Caretaker trades")
)

var clubsForm = &form{
	name: "Clubs", also: []string{"club", "teams", "finances"}, sparse: true,
	columns: []table.Column{
		clubColumn, cashColumn, vpColumn, gppColumn, coachColumn, coachKindColumn, disciplineColumn, deductedColumn,
		registrationsColumn, disposalsColumn, apprenticesColumn, seedColumn, lotColumn, nextDivisionColumn, caretakerTradesColumn,
	},
	about: "A row for each club. Blank cash, VPs and GPPs are a new club's. Registrations, Disposals and Apprentices found are this season's counts toward the limits. " +
		"Last season's place orders a division before its first match, and the lower Tie-break wins when nothing else parts two clubs. " +
		"Next division is for the close season only.",
}

// clubRows holds the row of each club that has one.
type clubRows map[game.ClubID]row

func (rd *reader) readClubs() clubRows {
	rows := clubRows{}
	for _, r := range rd.rows(clubsForm) {
		if _, unclear := rd.league.FindClub(r.text(clubColumn)); unclear != nil && r.Aside() {
			r.skip()
			continue
		}
		club := r.club(clubColumn)
		if club == nil {
			continue
		}
		if first, twice := rows[club.ID]; twice {
			r.fail("", fmt.Sprintf("%s has a row already, on line %d", club.Name, first.line), "Keep one.")
			continue
		}
		rows[club.ID] = r
		r.funds(club)
		club.Coach = r.coach()
		club.Counts = state.Counts{
			Discipline: r.count(disciplineColumn), Registrations: r.number(registrationsColumn, 0, mostCount, len(club.Players)),
			Disposals: r.count(disposalsColumn), Apprentices: r.count(apprenticesColumn),
		}
		club.CaretakerTrades = r.flag(caretakerTradesColumn)
	}
	return rows
}

func (r row) funds(club *state.Club) {
	club.Funds = state.Funds{
		Cash: parsed(r, cashColumn, parseCash, club.Cash),
		VP:   parsed(r, vpColumn, rules.ParseVP, club.VP),
		GPP:  r.number(gppColumn, 0, mostCount, club.GPP),
	}
	club.Books.Opening = club.Funds
	if club.VP < 0 {
		r.refuse(vpColumn, "A club cannot owe VPs.")
	}
	switch overdraft := r.rd.rules.Cash.Overdraft; {
	case club.Cash < -overdraft:
		r.warn("J.1.3", fmt.Sprintf("%s has %s, past the overdraft of %s", club.Name, club.Cash, overdraft), "It can buy nothing until that is paid off.")
	case club.Cash != 0 && max(club.Cash, -club.Cash) < rules.Thousand:
		r.warn("", fmt.Sprintf("%s has just %s", club.Name, club.Cash), "Cash is in pounds: for thousands write 450k or 450000.")
	}
}

// parseCash also takes an accountant's brackets for an overdraft.
func parseCash(text string) (rules.Money, error) {
	if inner, ok := strings.CutPrefix(text, "("); ok && strings.HasSuffix(inner, ")") {
		text = "-" + strings.TrimSuffix(inner, ")")
	}
	return rules.ParseMoney(strings.ReplaceAll(text, "−", "-"))
}

// coach returns the coach of a club or a lot, or nil. One with no name goes by his kind.
func (r row) coach() *state.Coach {
	if !r.has(coachKindColumn) && (!r.has(coachColumn) || names.Same(r.text(coachColumn), "none")) {
		return nil
	}
	kinds := r.rd.rules.CoachKinds()
	coach := &state.Coach{ID: r.rd.league.NewID()}
	if r.has(coachKindColumn) {
		coach.Kind, _ = r.oneOf("kind of coach", r.text(coachKindColumn), kinds)
	} else {
		r.fail("G.1", fmt.Sprintf("the coach %q has no %s", r.text(coachColumn), coachKindColumn.Name), "The rules file has: "+strings.Join(kinds, ", ")+".")
	}
	coach.Name = cmp.Or(r.personName(coachColumn), coach.Kind)
	return coach
}

// ranked sorts clubs by a column. Those that leave it blank follow the rest.
func (rows clubRows) ranked(c table.Column, clubs []game.ClubID) []game.ClubID {
	rank := map[game.ClubID]int{}
	for _, id := range clubs {
		rank[id] = rows[id].number(c, 1, mostCount, mostCount+1)
	}
	return slices.SortedStableFunc(slices.Values(clubs), func(a, b game.ClubID) int { return cmp.Compare(rank[a], rank[b]) })
}

func (rows clubRows) deduct(s *state.Season) {
	for id, r := range rows {
		points := r.number(deductedColumn, -mostCount, mostCount, 0)
		if points < 0 {
			r.warn("", fmt.Sprintf("a deduction of %d adds points", points), "To take points away, leave out the minus sign.")
		}
		if points == 0 {
			continue
		}
		if s.Deducted == nil {
			s.Deducted = map[game.ClubID]int{}
		}
		s.Deducted[id] = points
	}
}
