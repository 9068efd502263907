package match_test

import (
	"testing"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/united/match"
	"github.com/postmatch/postmatch/internal/united/rules"
)

// The figures are those that the R package unitedR publishes.
func TestOddsUnderTheGermanRules(t *testing.T) {
	odds := match.OddsOf(load(t, example(t, "german.toml")), totals(t, "10-0-14-14-42"), totals(t, "5-8-10-10-30"))
	if home, away := odds.Home.Shots.Total(), odds.Away.Shots.Total(); home != 26 || away != 16 {
		t.Errorf("the shots are %d to %d, want 26 to 16", home, away)
	}
	near(t, "a win", odds.Win, 0.8225, 0.00005)
	near(t, "a draw", odds.Draw, 0.0753, 0.00005)
	near(t, "a loss", odds.Loss, 0.1022, 0.00005)
	likeliest, chance := match.Score{}, 0.0
	for home, ours := range odds.Home.Goals {
		for away, theirs := range odds.Away.Goals {
			if ours*theirs > chance {
				likeliest, chance = match.Score{home, away}, ours*theirs
			}
		}
	}
	if likeliest != (match.Score{8, 4}) {
		t.Errorf("the likeliest score is %s, want 8-4", likeliest)
	}
	near(t, "its chance", chance, 0.036, 0.0005)
}

func TestOddsOfOneAttempt(t *testing.T) {
	r, home := load(t, "shots = { keeper = [0.5], sweeper = [0.2] }"), totals(t, "5-0-20-20-21")
	for away, want := range map[string]float64{
		"5-0-20-20-20":      0.7 * 0.5,       // D.3
		"5-1-19-20-20":      0.7 * 0.8 * 0.5, // E.1.1
		"8-1-20-20-20+pen":  0.68,            // H.3.4
		"30-1-20-20-20+pen": r.Penalties.LeastGoal.Chance().Float(),
	} {
		near(t, "a win against "+away, match.OddsOf(r, home, totals(t, away)).Win, want, 1e-9)
	}
}

func randomTotals(d *dice.Stream) match.Totals {
	t := match.Totals{Sweeper: d.Below(3) == 0, Trap: d.Below(3) == 0, Concedes: d.Below(3)}
	t.Levels = rules.ByArea{d.Below(16), 0, d.Below(45), d.Below(45), d.Below(45)}
	if t.Sweeper {
		t.Levels[rules.SW] = d.Below(12)
	}
	return t
}

func TestForecastAgreesWithTheOdds(t *testing.T) {
	r, d := rules.Default(), dice.Seeded(1).Stream("sides")
	for range 20 {
		opponents := []match.Totals{randomTotals(d), randomTotals(d), randomTotals(d)}[:d.Between(1, 3)]
		forecast := match.NewForecast(r, opponents)
		for range 100 {
			side, want := randomTotals(d), 0.0
			for _, opponent := range opponents {
				odds := match.OddsOf(r, side, opponent)
				near(t, "the sum of the chances", odds.Win+odds.Draw+odds.Loss, 1, 1e-9)
				points, _ := odds.Points(r)
				want += points / float64(len(opponents))
			}
			near(t, "the forecast for "+side.String(), forecast.Points(side), want, 1e-9)
		}
	}
}

func BenchmarkOdds(b *testing.B) {
	r, home, away := rules.Default(), totals(b, "10-0-14-14-42"), totals(b, "5-8-10-10-30")
	for b.Loop() {
		match.OddsOf(r, home, away)
	}
}
