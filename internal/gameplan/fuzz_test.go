package gameplan

import (
	"bytes"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/textfile"
)

// resume opens a saved league, and returns it with a text as a door would pass it on.
func resume(t *testing.T, saved []byte, typed string) (*sandbox, string) {
	text, err := textfile.Decode([]byte(typed))
	if err != nil {
		t.Skip()
	}
	return &sandbox{World: must(Game{}.Open(saved)).(*World), tb: t, secret: dice.Seeded(1), coached: map[game.ClubID]int{gulls: 1}}, text
}

// mustPlayOn plays a week, which must leave a report and a league that opens as it was saved.
func (l *sandbox) mustPlayOn(sheet string) {
	l.play(sheet)
	document.Text(must(l.Reports(l.record)).For(game.Reader{Club: gulls}).Document())
	if saved := must(l.Save()); !bytes.Equal(saved, must(must(Game{}.Open(saved)).Save())) {
		l.tb.Error("the league changes when it is opened")
	}
}

func FuzzTurnsheet(f *testing.F) {
	start := coaching(f, "")
	saved := [2][]byte{must(start.Save()), must(found(f, Charter{PreSeason: true}, 1, "").Save())}
	f.Add(false, randomSheet(start.own(), dice.Seeded(1).Stream("sheet")))
	f.Add(false, "Training: SI DR\nKeys against: DL\nForm: OPS\nAction: LX\nBid: 1 5\nDraft: QB any\nWarm-up: passing 2\nParameters: HUT=56\n8 -- -- -- -- -- -- C SI LO 3\nSort offence: 2 1")
	f.Add(true, "Picks: 1, 2, 3\nFront: 3-4")
	f.Fuzz(func(t *testing.T, preSeason bool, typed string) {
		before := saved[0]
		if preSeason {
			before = saved[1]
		}
		l, text := resume(t, before, typed)
		document.TextBlocks(l.Check(l.entry(gulls, text)).Understood)
		if !bytes.Equal(before, must(l.Save())) {
			t.Error("a check changed the league")
		}
		l.mustPlayOn(text)
	})
}

// A bar parts a ruling's arguments. The ruling "rules" takes a rules file through a week.
func FuzzRuling(f *testing.F) {
	start := coaching(f, "")
	before, forms := must(start.Save()), Game{}.RulingForms()
	for i, form := range forms {
		args := make([]string, len(form.Args))
		for j, name := range form.Args {
			switch args[j] = "1"; name {
			case "TEAM", "CLUB":
				args[j] = start.own().Name
			case game.FileArg:
				args[j] = "clock.normal = 0\nedges.day = 9999\npass.miss = 9999\nrun.gain = 0\nkicks.field_goal = [0]\nleague.drills.steps = 0"
			}
		}
		f.Add(uint8(i), strings.Join(args, "|"))
	}
	f.Fuzz(func(t *testing.T, verb uint8, typed string) {
		l, text := resume(t, before, typed)
		form, args := forms[int(verb)%len(forms)], strings.Split(text, "|")
		if len(args) < len(form.Args) {
			return
		}
		if _, err := l.Apply(game.Amendment{Ruling: &game.Ruling{Verb: form.Verb, Args: args, Reason: "a test"}}); err == nil {
			l.mustPlayOn("")
		} else if !bytes.Equal(before, must(l.Save())) {
			t.Errorf("the league changed, after %v", err)
		}
	})
}
