package engine_test

import (
	"testing"

	"github.com/postmatch/postmatch/internal/gameplan/engine"
	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// kicks adds up many of one kick.
type kicks struct{ distance, runBack, returned, long, blocked, lost, touchbacks, good, recovered int }

func (k *kicks) Play(p *engine.Play) {
	if p.Kind != engine.Punt && p.Kind != engine.Kickoff && p.Kind != engine.FieldGoal {
		return
	}
	k.distance, k.runBack = k.distance+p.Distance, k.runBack+p.Return
	for fact, n := range map[engine.Facts]*int{
		engine.Returned: &k.returned, engine.Breakout: &k.long, engine.Blocked: &k.blocked, engine.FumbleLost: &k.lost,
		engine.Touchback: &k.touchbacks, engine.Good: &k.good, engine.Recovered: &k.recovered,
	} {
		if p.Facts.Has(fact) && (fact == engine.Blocked || !p.Facts.Has(engine.Blocked)) {
			*n++
		}
	}
}

// Each position has one kick by the home team, as the game's last play.
var (
	backedUp = fourth(lastSecond-3, 9, 80, 30, 0)
	punting  = fourth(lastSecond-3, 9, 52, 30, 0)
	kicking  = fourth(lastSecond, 9, 32, 0, 2)
	// A touchdown leaves a second for the kickoff.
	kickingOff, desperate = first(lastSecond-5, 1, 0, 4), first(lastSecond-5, 1, 0, 20)
)

func TestEachSpecialTeamsCallHasACharacter(t *testing.T) {
	t.Parallel()
	measure := func(at engine.Position, kickers, receivers string, prepare ...func(*engine.Match)) (k kicks) {
		p := newPitch(t, kickers, receivers, noFouls, longRuns)
		for _, f := range prepare {
			f(&p.Match)
		}
		for range 15_000 {
			p.game.PlayFrom(at, &p.Match, p.stream, &k)
		}
		return k
	}
	more := func(what string, a, b int) {
		t.Helper()
		if a*100 < b*103 || a == 0 {
			t.Errorf("%s: %d is not clearly more than %d", what, a, b)
		}
	}
	calls := func(codes string) string { return "Special teams: " + codes + "\n" + only("RL") }
	normal, safe := calls("KO PN PR KR"), always(17, "X", "MD", "0")

	ko, ks, kv := measure(kickingOff, normal, normal), measure(kickingOff, calls("KS PN PR KR"), normal), measure(kickingOff, normal, calls("KO PN PR KV"))
	more("KO goes further than KS", ko.distance, ks.distance)
	more("KS is seldom run far", ko.long, ks.long)
	more("KS is hard to hold", ks.lost, ko.lost)
	more("KV breaks more", kv.long, ko.long)
	more("KV fumbles more than KR", kv.lost, ko.lost)
	more("KR takes the touchback", ko.touchbacks, kv.touchbacks)
	more("ON can be recovered", measure(desperate, normal, normal).recovered, ko.recovered)

	pn, pc := measure(punting, normal, normal), measure(punting, calls("KO PC PR KR"), normal)
	pv, pb, pd := measure(punting, normal, calls("KO PN PV KR")), measure(punting, normal, calls("KO PN PB KR")), measure(punting, normal, safe)
	more("PN goes further than PC", measure(backedUp, normal, normal).distance, measure(backedUp, calls("KO PC PR KR"), normal).distance)
	more("PC is seldom returned", pn.returned, pc.returned)
	more("PC is seldom a touchback", pn.touchbacks, pc.touchbacks)
	more("PV returns further", pv.runBack, pn.runBack)
	more("PV fumbles more than PR", pv.lost, pn.lost)
	more("PB blocks more", pb.blocked, pn.blocked)
	more("PB returns less", pn.runBack, pb.runBack)
	more("a defence returns less than PR", pn.runBack, pd.runBack)

	fb := measure(kicking, normal, normal)
	more("FB blocks more than a defence", fb.blocked, measure(kicking, normal, safe).blocked)
	more("a strong kicker makes more FG", measure(kicking, normal, normal, func(m *engine.Match) { m.Teams[home].Strengths[playbook.Kicking] = 4 }).good, fb.good)
	more("and so does training", measure(kicking, normal, normal, func(m *engine.Match) { m.Teams[home].Training[playbook.FieldGoal] = 3 }).good, fb.good)
	more("a key on PN helps the return", measure(punting, normal, normal, func(m *engine.Match) { m.Teams[away].Keys[playbook.Punt] = 3 }).runBack, pn.runBack)
}
