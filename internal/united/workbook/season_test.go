package workbook

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
	"github.com/postmatch/postmatch/internal/united/season"
	"github.com/postmatch/postmatch/internal/united/state"
)

const fixturesHeader = "Session,Competition,Round,Home,Away,Home goals,Away goals,Home extra time,Away extra time,Home shoot-out,Away shoot-out,Through,Forfeited by\n"

// midSeason is six clubs with these fixtures, before the given session of ten.
func midSeason(t *testing.T, next, fixtures string, more ...string) table.Book {
	t.Helper()
	return bookOf(t, squadsText(6), append([]string{"League", "Season,Next session,Playing sessions\n4," + next + ",10", "Fixtures", fixturesHeader + fixtures}, more...)...)
}

func TestUnlistedMatchesFollowTheUsualPattern(t *testing.T) {
	l := invented(10, 7)
	for range 4 {
		play(l)
	}
	book := Write(l)
	book[4].Rows = slices.DeleteFunc(book[4].Rows, func(r table.Row) bool { return r.Cells[1] == "League" && len(r.Cells) == 5 })
	book[1].Rows = nil // the next session follows from the results
	back := accepted(t, book)
	for _, league := range []*state.League{l, back} {
		slices.SortFunc(league.Season.Fixtures, func(a, b *state.Fixture) int { return strings.Compare(a.Label(1), b.Label(1)) })
	}
	sameLeague(t, l, back)
}

func TestUnlistedMatchesFitAroundAnotherSchedule(t *testing.T) {
	for _, clubs := range []int{4, 5, 9, 10, 15, 16} {
		for seed := range 3 {
			// The clubs in another order have played the usual first sessions.
			order := clubIDs(accepted(t, bookOf(t, squadsText(clubs))))
			dice.Shuffle(dice.Seeded(uint64(seed)).Stream("order"), order)
			text := fixturesHeader
			for _, f := range season.ScheduleFor(defaults, [][]game.ClubID{order}).LeagueFixtures(1, order) {
				if f.Session <= 1+seed {
					text += fmt.Sprintf("%d,,,%s,%s,1,0\n", f.Session, towns[f.Clubs[0]-1], towns[f.Clubs[1]-1])
				}
			}
			l := accepted(t, bookOf(t, squadsText(clubs), "Results", text))
			for _, club := range l.Clubs {
				for n := 1; n <= l.Season.Sessions; n++ {
					if slices.ContainsFunc(l.Season.Dates(n, club.ID), func(d state.Date) bool { return d.Slot.Match > 2 }) {
						t.Fatalf("%d clubs: %s has three matches in session %d", clubs, club.Name, n)
					}
				}
			}
			playOut(t, l)
		}
	}
}

func TestMatchesThatCannotFit(t *testing.T) {
	refused(t, midSeason(t, "7", ""), "Division 1 has 30 matches with no result or session", "the 4 sessions that remain")
}

func TestCupsTypedByHand(t *testing.T) {
	l := accepted(t, midSeason(t, "4", `2,Cup,1,Ash,Bray,1,1,0,0,3,4
2,Cup,R1,Cole,Dean,,,,,,,,Cole
3,SuperCup,semi-final,Ash,Cole,2,0
3,Super Cup,SF,Bray,Dean,0,0
`, "Cups", "Competition,Sessions\nCup,\"2, 6, 9\"\nBowl,none\nSuperCup,3 5 7 8"))
	s := &l.Season
	if through, out := season.Survivors(s, s.Cup(rules.Cup), 1); clubNames(l, through) != "Esk, Firth, Bray, Dean" || clubNames(l, out) != "Ash, Cole" {
		t.Errorf("through %v, out %v", through, out)
	}
	if walkover := s.Fixtures[1].Result; !walkover.Awarded || walkover.FullTime != (match.Score{0, 3}) {
		t.Errorf("walkover %+v", walkover)
	}
	if semis := ties(s, rules.Cup, 2); len(semis) != 2 || semis[0].Session != 6 || s.Cup(rules.Bowl) != nil || len(ties(s, rules.Shield, 1)) != 1 {
		t.Errorf("semi-finals %v, cups %v", semis, s.Cups)
	}
	if back := ties(s, rules.SuperCup, 1)[2]; back.Session != 5 || back.Leg != 2 || s.Tie(back).Carried != (match.Score{0, 2}) {
		t.Errorf("second leg %+v", back)
	}
	playOut(t, l)
}

func TestACupMayBeListedFromItsLatestRound(t *testing.T) {
	l := accepted(t, midSeason(t, "5", "5,Cup,semi-final,Ash,Bray\n5,Cup,semi-final,Cole,Dean\n"), "the Shield is dropped for this season: nothing says which clubs")
	if f := l.Season.Fixtures[0]; f.Round != 2 || l.Season.Stage(f) != "Cup semi-final" {
		t.Errorf("%+v", f)
	}
	sameLeague(t, l, accepted(t, Write(l)))
	playOut(t, l)
}

func TestCloseSeasonWithNoResults(t *testing.T) {
	l := accepted(t, midSeason(t, "draft", ""), "Division 1 lacks 30 of its results", "the Cup is dropped for this season: it needs 3 more sessions")
	if l.Phase() != state.Draft || len(l.Honours) > 0 {
		t.Errorf("phase %s, honours %v", l.Phase(), l.Honours)
	}
	playOut(t, l)
}

func TestCloseSeasonPromotesAndHonoursByDefault(t *testing.T) {
	l := invented(6, 6)
	for l.Phase() == state.Playing {
		play(l)
	}
	book := slices.DeleteFunc(Write(l), func(s table.Sheet) bool { return s.Name == "Honours" })
	book[3].Rows[0].Cells[slices.Index(book[3].Rows[0].Cells, "Next division")] = "Unread"
	sameLeague(t, l, accepted(t, book))
}

func TestFaultsOfFixtures(t *testing.T) {
	const first = "1,Cup,1,Ash,Bray,1,0\n1,Cup,1,Cole,Dean,1,0\n"
	for fixtures, want := range map[string]string{
		"1,,,Ash,Brey,1,0":                             "line 2: error: sheet Fixtures: there is no club called \"Brey\"\n    Did you mean Bray?",
		"1,,,Ash,Ash,1,0":                              "Ash cannot play itself",
		"1,,,Ash,Bray,1":                               "Away goals is blank",
		"1,,,Ash,Bray":                                 "has no result, but session 1 is over",
		"3,,,Ash,Bray,1,0":                             "has a result, but session 3 is still to be played",
		"11,,,Ash,Bray":                                "session 11 of a season of 10",
		"4,,,Ash,Bray\n5,,,Ash,Bray":                   "listed already, on line 2",
		"1,,,Ash,Bray,1,1,1,0":                         "has no extra time",
		"1,Cup,1,Ash,Bray,1,1":                         "a tie needs a winner",
		"1,Cup,1,Ash,Bray,2,1,2,1":                     "although the tie was not level",
		"1,Cup,1,Ash,Bray,2,1,,,,,Bray":                "sends Ash through, not Bray",
		"1,Cup,1,Ash,Bray,1,1,,,,,Cole":                `Through cannot be "Cole"`,
		"4,Cup,1,Ash,Bray\n4,Cup,1,Cole,Ash":           "Ash is in this round of the Cup twice",
		"4,Cup,1,Ash,Bray\n5,Cup,2,Ash,Cole":           "is not over",
		",Cup,1,Ash,bye":                               "byes but no ties",
		"4,Cup,last,Ash,Bray":                          `"last" is not a round`,
		first + "4,Cup,2,Ash,Bray":                     "Bray did not come through",
		first + "4,Cup,2,Ash,Cole":                     "no tie or bye for Esk, Firth",
		"4,SuperCup,F,Ash,Bray\n4,SuperCup,F,Bray,Ash": "Each round or leg needs a later session",
	} {
		refused(t, midSeason(t, "3", fixtures), want)
	}
	refused(t, bookOf(t, squadsText(4, 4), "Fixtures", "Home,Away\nAsh,Esk"), "between divisions 1 and 2")
}

func TestFaultsOfOtherSheetsAreReportedTogether(t *testing.T) {
	refused(t, bookOf(t, squadsText(4),
		"Clubs", "Club,Cash,VPs,Coach,Kind of coach\nAsh,lots,2.3\nBray,,,Al Sage,Yuoth coach\nAsh,1m",
		"Lots", "Seller,Player,Position,Age,Level,Traits,GPPs\nAsh,Al Ash\nAsh,Al\n,,DF,I,5,Natrual\n,,DF,I,5,,8",
		"Line-ups", "Club,GK,DF\nAsh,Bo Ash,\"Cy, Cy, Zed\"",
		"Moves", "Name,Left,Now at\nAl Ash,Ash,Bray",
		"Scorers", "Player,Club,Goals\nBo Ash,Ash,2\nBo,Ash,1",
		"Honours", "Season,Title,Club\n1,Plate,Ash",
	),
		`sheet Clubs: Cash: "lots" is not`, `VPs: "2.3" is not`, "Did you mean Youth coach?", "Ash has a row already, on line 2",
		"Al Ash is in an earlier lot", "Did you mean Natural?", "a lot is one player, one coach or some GPPs",
		"Bo Ash cannot play at GK", "Cy Ash is named twice", `called "Zed"`, `no player or coach at Bray called "Al Ash"`,
		"Bo Ash has a row already", `"Plate" is not a title`)
}

func TestClubsTypedByHand(t *testing.T) {
	l := accepted(t, bookOf(t, squadsText(4), "Clubs", "Team;Cash;VP\nash;(£250,000);2½\nBray;1.2m;-\nCole;450\nTotal;950450", "Lots", "Lot,GPPs"),
		"Cole has just £450", `"Total, 950450" is taken for a note`)
	want := []state.Funds{{Cash: -250_000, VP: 5, GPP: 8}, {Cash: 1_200_000, VP: 6, GPP: 8}}
	if got := []state.Funds{l.Club(1).Books.Opening, l.Club(2).Funds}; !slices.Equal(want, got) || l.Lots == nil {
		t.Errorf("funds %v, lots %v", got, l.Lots)
	}
}
