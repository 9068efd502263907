package season

import (
	"encoding/csv"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/postmatch/postmatch/internal/game"
)

// nflRows reads a file of real figures, by season and without that column.
func nflRows(t *testing.T, name string) map[string][][]string {
	file, err := os.Open("../../../../shared/data/nfl/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the NFL's results are not part of the project, and ../shared/data/nfl is absent")
	} else if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	seasons := map[string][][]string{}
	for _, row := range rows[1:] {
		seasons[row[0]] = append(seasons[row[0]], row[1:])
	}
	return seasons
}

func TestTheRealPlayoffSeeds(t *testing.T) {
	results, seeds := nflRows(t, "results.csv"), nflRows(t, "seeds.csv")
	if len(seeds) != 18 {
		t.Fatalf("%d seasons", len(seeds))
	}
	number := func(text string) int { n, _ := strconv.Atoi(text); return n }
	for year, teams := range seeds {
		// In order of division, the teams fall into the alignment of 32.
		slices.SortFunc(teams, func(a, b []string) int { return slices.Compare(a[1:3], b[1:3]) })
		id := func(code string) game.ClubID {
			return game.ClubID(1 + slices.IndexFunc(teams, func(row []string) bool { return row[0] == code }))
		}
		s := Season{Alignment: aligned(t, 32)}
		s.Coin = s.Teams()
		for _, r := range results[year] {
			s.Games = append(s.Games, Game{Week: number(r[0]), Competition: League, Home: id(r[1]), Away: id(r[2]), Played: true, Score: [2]int{number(r[3]), number(r[4])}})
		}
		for _, table := range s.Standings().Conferences {
			for _, row := range table.Seeds {
				want := teams[row.Team-1]
				got := []int{row.Seed, row.Won, row.Lost, row.Tied, row.For, row.Against}
				if !slices.EqualFunc(got, want[3:], func(n int, text string) bool { return n == number(text) }) {
					t.Errorf("%s: got %v, want %v", year, got, want)
				}
				for _, edge := range row.Ahead {
					if edge.Step == NetTouchdowns || edge.Step == CoinToss {
						t.Errorf("%s: the place of %s rests on net touchdowns, which the data lacks", year, want[0])
					}
				}
			}
		}
	}
}
