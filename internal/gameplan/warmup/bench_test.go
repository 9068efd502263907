package warmup_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/postmatch/postmatch/internal/gameplan/stats"
)

var drawn uint64

// BenchmarkGame plays and tallies games on one core, and times 1,000 ChaCha8
// draws beside each. "thousands" is a game's cost in those. It takes the medians
// of short spells, which other work on the machine seldom interrupts.
func BenchmarkGame(b *testing.B) {
	for _, teams := range []string{"warm-up", "league"} {
		b.Run(teams, func(b *testing.B) {
			const together = 10
			s, chacha, tally := series(balanced, balanced, 0), rand.NewChaCha8([32]byte{}), new(stats.Tally)
			s.LeagueTeams = teams == "league"
			var playing, drawing []time.Duration
			for b.Loop() {
				start := time.Now()
				s.Play(tally.Games, tally.Games+together, tally)
				played := time.Now()
				var sum uint64
				for range 1000 * together {
					sum += chacha.Uint64()
				}
				playing, drawing, drawn = append(playing, played.Sub(start)), append(drawing, time.Since(played)), sum
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(playing)/together, "ns/game")
			b.ReportMetric(median(playing)/median(drawing), "thousands")
		})
	}
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2])
}

// BenchmarkSeries plays 4,000 games on one core and on two by turns, so that a
// machine whose speed drifts treats both alike.
func BenchmarkSeries(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	s := series(balanced, balanced, 4000)
	var times [2][]time.Duration
	for b.Loop() {
		for i := range times {
			runtime.GOMAXPROCS(1 + i)
			start := time.Now()
			if _, err := s.Tally(b.Context(), nil, func(int) {}); err != nil {
				b.Fatal(err)
			}
			times[i] = append(times[i], time.Since(start))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(s.Games)*float64(time.Second)/median(times[1]), "games/s")
	b.ReportMetric(median(times[0])/median(times[1]), "speed-up")
}
