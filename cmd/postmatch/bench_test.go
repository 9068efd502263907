package main

import (
	"fmt"
	"os"
	"strconv"
	"testing"
	"time"
)

// BenchmarkAgeing plays the 20th and the 200th turn of a league, as "postmatch run".
func BenchmarkAgeing(b *testing.B) {
	for _, g := range games {
		b.Run(g.Name(), func(b *testing.B) {
			o, next := newOffice(b), 1
			o.do("new", g.Name(), name, "--seed", "8")
			o.do("gm", "add", name, "--name", "Gus", "--email", "gus@example.org")
			for _, turn := range []int{20, 200} {
				o.do("run", name, "--turns", strconv.Itoa(turn-next))
				next = turn
				b.Run(fmt.Sprint("turn=", turn), func(b *testing.B) { playNext(b, o.db) })
			}
		})
	}
}

func playNext(b *testing.B, db string) {
	var cpu time.Duration
	for b.Loop() {
		b.StopTimer()
		o := copyOf(b, db)
		// Or the turn would wait for the whole copy to reach the disk.
		file, err := os.Open(o.db)
		must(b, err)
		must(b, file.Sync())
		must(b, file.Close())
		cmd := o.command("postmatch", "run", name)
		b.StartTimer()
		must(b, cmd.Run())
		cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	b.ReportMetric(cpu.Seconds()*1000/float64(b.N), "cpu-ms/op")
}
