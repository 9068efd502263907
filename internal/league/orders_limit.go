package league

import (
	"cmp"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/limit"
	"github.com/postmatch/postmatch/internal/store"
)

// address finds the club that a text is from, unless it is too long to be read.
func (l *League) address(world game.World, typed string, passcodes map[game.ClubID]string) (text string, club game.ClubID, problems game.Problems) {
	if err := limit.Orders.CheckText(typed); err != nil {
		problems.Fail(0, "", err.Error(), "Send the orders by themselves.")
		return "", 0, problems
	}
	text = blankPasscodes(typed, passcodes)
	club, problems = world.Address(text, l.Name())
	return text, club, problems
}

// ration refuses a manager who has sent too much this turn, since every check
// reads it all again. Questions are counted apart, so that they never cost him
// the right to send orders.
func (j *judgement) ration(sent []store.Submission) {
	versions, size := 1, len(j.version.Text)
	for _, s := range sent {
		if s.Club == j.Club.ID && !s.Withdrawn && s.OnlyQuestions == j.OnlyQuestions {
			versions, size = versions+1, size+len(s.Text)
		}
	}
	if err := cmp.Or(limit.Versions.Check(versions), limit.VersionsText.Check(size)); err != nil {
		*j = judgement{Acknowledgement: Acknowledgement{For: j.For, Received: j.Received}}
		j.Problems.Fail(0, "", err.Error(), "What you sent before still stands. The GM can put these in for you.")
	}
}
