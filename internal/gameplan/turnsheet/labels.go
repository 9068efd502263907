package turnsheet

import (
	"strings"

	"github.com/postmatch/postmatch/internal/names"
)

// label is one kind of line.
type label struct {
	// spellings has the usual one first.
	spellings string
	// order is false for the header and for warm-ups.
	order bool
	// read reports whether the line is of this kind after all.
	read func(*parser, statement) bool
}

var kinds = []label{
	{"League", false, readLeague},
	{"Team, Club", false, readTeam},
	{"Season", false, readSeason},
	{"Week", false, readWeek},
	{"Passcode, New passcode, Manager, Head coach", false, readAside},
	{"Training, Train, Training on, Train on", true, readTraining},
	{"Keys against, Keys, Key, Key against, Keys on, Key on", true, readKeys},
	{"Form", true, readForm},
	{"Play up, Playing up", true, readPlayUp},
	{"Front", true, readFront},
	{"Action, Actions, Special action, Special actions", true, readActions},
	{"CO, Coach, FX, Fix, WA, Waive, LX", true, readBareAction},
	{"Bid, Bid for, FA, Free agent", true, readBid},
	{"Draft, Draft list, Draft preferences", true, readDraft},
	{"Picks, Pick, Roster", true, readPicks},
	{"Plan, Gameplan, Game plan, Stock plan", true, readStock},
	{"Warm-up, Warm-ups, Warm-up only, Warm-up against", false, readWarmUp},
}

// shortestSlip is the shortest label for which a slip is told from another word.
const shortestSlip = 4

// labels finds a kind by the key of any spelling, and longLabels lists those worth suggesting.
var labels, longLabels = func() (byKey map[string]*label, long []string) {
	byKey = map[string]*label{}
	for i := range kinds {
		for spelling := range strings.SplitSeq(kinds[i].spellings, ", ") {
			byKey[names.Key(spelling)] = &kinds[i]
			if len(spelling) > shortestSlip {
				long = append(long, spelling)
			}
		}
	}
	return byKey, long
}()
