package workbook

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/season"
	"github.com/postmatch/postmatch/internal/united/state"
)

// notHeld stands in the Sessions column for a cup that is not played this season.
const notHeld = "none"

var (
	cupColumn         = required("Competition", "cup", "name")
	cupSessionsColumn = required("Sessions", "session")
)

var cupsForm = &form{
	name: "Cups", also: []string{"knockouts"},
	columns: []table.Column{cupColumn, cupSessionsColumn},
	about: "The sessions in which the Cup, Shield, Bowl and SuperCup are played, as in 2, 4, 6, 8, 10, or none for one that is not held. " +
		"Rounds that are not on the Fixtures sheet are drawn for you, and take the last of these sessions.",
}

// cupDates is the sessions that are asked for a cup. With none it is not held.
type cupDates struct {
	spot
	sessions []int
}

func (rd *reader) readCupDates(usual *state.Season) map[rules.Competition]cupDates {
	dates := map[rules.Competition]cupDates{}
	for _, r := range rd.rows(cupsForm) {
		if !r.need(cupColumn) || !r.need(cupSessionsColumn) {
			continue
		}
		competition := parsed(r, cupColumn, parseCup, rules.League)
		if first, twice := dates[competition]; twice && competition != rules.League {
			r.fail("", fmt.Sprintf("the %s has a row already, on line %d", competition, first.line), "Keep one.")
		}
		dates[competition] = cupDates{r.spot, parsed(r, cupSessionsColumn, parseSessions, nil)}
	}
	for _, competition := range rules.KnockOuts {
		if _, given := dates[competition]; !given {
			dates[competition] = cupDates{rd.sheet(cupsForm), cmp.Or(usual.Cup(competition), &state.Cup{}).Sessions}
		}
	}
	return dates
}

func parseCup(text string) (rules.Competition, error) {
	competition, err := rules.ParseCompetition(text)
	if err != nil || competition == rules.League {
		return 0, fmt.Errorf("%q is not a cup: write Cup, Shield, Bowl or SuperCup", text)
	}
	return competition, nil
}

// parseSessions also parts them at a point, since a spreadsheet may make 2.4 of 2,4.
func parseSessions(text string) ([]int, error) {
	if names.Same(text, notHeld) {
		return nil, nil
	}
	var sessions []int
	for word := range strings.FieldsFuncSeq(strings.TrimSuffix(text, ".0"), func(r rune) bool { return strings.ContainsRune(" ,;.", r) }) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 1 || n > mostSessions {
			return nil, fmt.Errorf("%q is not a list of sessions: write it as 2, 4, 6, or %s", text, notHeld)
		}
		sessions = append(sessions, n)
	}
	slices.Sort(sessions)
	return slices.Compact(sessions), nil
}

// readCups builds each cup from its listed rounds, plans the rest of it, and
// draws the rounds that are due.
func (rd *reader) readCups(list *fixtureList, usual *state.Season) {
	s, dates, sound := &rd.league.Season, rd.readCupDates(usual), true
	for _, competition := range rules.KnockOuts {
		b := &bracket{Cup: &state.Cup{Competition: competition}, rd: rd}
		entries := list.of(competition)
		usualRounds := len(cmp.Or(usual.Cup(competition), &state.Cup{}).Sessions) / competition.Legs()
		switch {
		case list.spoilt[competition] || !b.build(entries, usualRounds):
			sound = false
		case sound && (len(entries) > 0 || len(dates[competition].sessions) > 0):
			b.plan(dates[competition], usual)
		}
	}
	if sound {
		season.Advance(s, rd.secret)
	}
}

// entrants returns the clubs that are due in a cup's first round, if they are known.
func (rd *reader) entrants(competition rules.Competition) []game.ClubID {
	s := &rd.league.Season
	if competition == rules.Cup {
		return clubIDs(rd.league)
	}
	if main, round := s.Cup(rules.Cup), season.Feeder[competition]; main != nil && round > 0 && round <= len(main.Rounds) {
		_, losers := season.Survivors(s, main, round)
		return losers
	}
	return nil
}

func writeCups(l *state.League) table.Sheet {
	var rows []cells
	for _, competition := range rules.KnockOuts {
		var sessions []string
		for _, session := range cmp.Or(l.Season.Cup(competition), &state.Cup{}).Sessions {
			if session > 0 {
				sessions = append(sessions, strconv.Itoa(session))
			}
		}
		rows = append(rows, cells{cupColumn.Name: competition.String(), cupSessionsColumn.Name: cmp.Or(strings.Join(sessions, ", "), notHeld)})
	}
	return cupsForm.sheet(rows)
}
