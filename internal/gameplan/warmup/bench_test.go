package warmup_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/postmatch/postmatch/internal/gameplan/stats"
)

var drawn uint64

// BenchmarkGame plays and tallies games on one core, and times 1,000 ChaCha8
// draws beside each. "thousands" is a game's cost in those.
func BenchmarkGame(b *testing.B) {
	for name, leagueTeams := range map[string]bool{"warm-up": false, "league teams": true} {
		b.Run(name, func(b *testing.B) {
			const together = 100
			balanced := stockPlan(b, "balanced")
			s, chacha, tally := series(balanced, balanced, 0), rand.NewChaCha8([32]byte{}), new(stats.Tally)
			s.LeagueTeams = leagueTeams
			var playing, drawing time.Duration
			for b.Loop() {
				start := time.Now()
				s.Play(tally.Games, tally.Games+together, tally)
				played := time.Now()
				for range 1000 * together {
					drawn += chacha.Uint64()
				}
				playing, drawing = playing+played.Sub(start), drawing+time.Since(played)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(playing.Nanoseconds())/float64(tally.Games), "ns/game")
			b.ReportMetric(float64(playing)/float64(drawing), "thousands")
		})
	}
}

// BenchmarkSeries plays 20,000 games on all cores. Compare -cpu 1 with -cpu 2.
func BenchmarkSeries(b *testing.B) {
	balanced := stockPlan(b, "balanced")
	s := series(balanced, balanced, 20_000)
	for b.Loop() {
		if _, err := s.Tally(b.Context(), nil, func(int) {}); err != nil {
			b.Fatal(err)
		}
	}
}
