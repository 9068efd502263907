package engine

import (
	"github.com/postmatch/postmatch/internal/gameplan/plan"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
	"github.com/postmatch/postmatch/internal/gameplan/rules"
)

// habits is what a team's opponents have noticed of its recent snaps.
type habits struct {
	// recent holds each side's last calls in a ring, and made counts them by call.
	recent [2][memory]playbook.Call
	snaps  [2]uint8
	made   [256]uint8
	// passes and long are how far the shares of passes, and of long ones, lie above the usual.
	passes, long int
}

const (
	// memory is how many of a side's calls an opponent has in mind.
	memory = 32
	// The shares of passes are in 256ths of a percent, and each snap has a 16th of the say.
	shareBits, leanBits = 8, 4
)

// use notes a call, and returns how many of the recent snaps it already had.
func (h *habits) use(side plan.Side, call playbook.Call) uint8 {
	made, oldest := h.made[call], &h.recent[side][h.snaps[side]%memory]
	h.made[*oldest]--
	h.made[call]++
	*oldest = call
	h.snaps[side]++
	return made
}

// lean notes a play's kind, and returns its edge from the way that the defence
// has come to lean: to the pass or the run, and deep or short.
func (h *habits) lean(play *profile) rules.Edge {
	edge := (h.passes*play.byPasses + h.long*play.byLong) >> (shareBits + 4)
	h.passes += (play.passes - h.passes) >> leanBits
	h.long += (play.long - h.long) >> leanBits
	return rules.Edge(edge)
}
