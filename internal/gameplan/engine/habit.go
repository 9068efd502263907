package engine

import (
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// habits is what a team's opponents have noticed of its recent snaps.
type habits struct {
	calls [playbook.Calls]habit
	// snaps counts each side's.
	snaps [2]uint32
	// passes and long are how far the shares of passes, and of long ones, lie above the usual.
	passes, long int
}

// habit is a call's share of its side's recent snaps, as of the last time that it was made.
type habit struct{ share, snap uint32 }

const (
	// A share is in 256ths of a percent.
	shareBits = 8
	// An opponent has about 16 snaps in mind.
	memoryBits = 4
	memory     = 1 << memoryBits
)

// fading holds what is left of a share after each number of snaps.
var fading = func() (left [4 * memory]uint32) {
	left[0] = factorUnit
	for i := 1; i < len(left); i++ {
		left[i] = left[i-1] * (memory - 1) / memory
	}
	return left
}()

// use notes a call, and returns the percentage of recent snaps that it already had.
func (h *habits) use(side plan.Side, call playbook.Call) int {
	h.snaps[side]++
	now, c := h.snaps[side], &h.calls[call]
	share := c.share * fading[min(now-c.snap, 4*memory-1)] / factorUnit
	*c = habit{share + 100<<shareBits/memory, now}
	return int(share >> shareBits)
}

// lean notes a play's kind, and returns its edge from the way that the defence
// has come to lean: to the pass or the run, and deep or short.
func (h *habits) lean(play *profile) rules.Edge {
	edge := (h.passes*play.byPasses + h.long*play.byLong) >> (shareBits + 4)
	h.passes += (play.passes - h.passes) >> memoryBits
	h.long += (play.long - h.long) >> memoryBits
	return rules.Edge(edge)
}
