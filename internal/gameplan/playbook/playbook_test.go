package playbook_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

func TestEachCallReadsBackAndHasACharacterOfItsOwn(t *testing.T) {
	plays, defences := map[playbook.Play]bool{}, map[playbook.Defence]bool{}
	for _, call := range slices.Concat(playbook.Plays, playbook.Defences, playbook.Specials) {
		var read playbook.Call
		if err := read.UnmarshalText([]byte(strings.ToLower(call.String()))); err != nil || read != call {
			t.Errorf("%s reads as %s: %v", call, read, err)
		}
		if call.IsPlay() {
			p := *call.Play()
			p.Label = playbook.Label{}
			plays[p] = true
		} else if call.IsDefence() {
			d := *call.Defence()
			d.Label = playbook.Label{}
			defences[d] = true
		}
	}
	if len(plays) != 48 || len(defences) != 26 || len(playbook.Specials) != 12 {
		t.Errorf("%d different plays, %d defences and %d special-teams calls", len(plays), len(defences), len(playbook.Specials))
	}
}

func TestEachFormationReadsBackAndHasACharacterOfItsOwn(t *testing.T) {
	sets := map[playbook.Set]bool{}
	for f := range playbook.Formations {
		var read playbook.Formation
		if err := read.UnmarshalText([]byte(f.String())); err != nil || read != f {
			t.Errorf("%s reads as %s: %v", f, read, err)
		}
		s := *f.Set()
		s.Letter, s.Name = 0, ""
		sets[s] = true
	}
	if len(sets) != 19 {
		t.Errorf("%d different formations", len(sets))
	}
}
