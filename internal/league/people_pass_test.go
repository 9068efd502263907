package league

import (
	"errors"
	"testing"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/game/gametest"
)

func (f fixture) hostOf() *Host {
	f.t.Helper()
	host, err := Open(f.t.Context(), f.path, gametest.Game{})
	must(f.t, err)
	f.t.Cleanup(func() { must(f.t, host.Close()) })
	return host
}

func TestALinkBecomesASessionOfTheSameReach(t *testing.T) {
	f, ctx := seeded(t), t.Context()
	h := f.hostOf()
	must(t, f.appoint(ashby, ann))
	_, err := f.AddGM(ctx, ann)
	must(t, err)
	_, err = h.AddOrganiser(ctx, ann)
	must(t, err)

	for reach, seats := range map[Reach]int{OneSeat: 1, WholePerson: 2} {
		link, err := f.ManagerSignIn(ctx, ashby, reach)
		must(t, err)
		invitation, err := h.Invitation(ctx, link.Token)
		must(t, err)
		secret, _, err := h.Admit(ctx, invitation)
		must(t, err)
		if _, _, err := h.Admit(ctx, invitation); !errors.Is(err, ErrBadToken) {
			t.Errorf("a second use gave %v", err)
		}
		pass, err := h.Session(ctx, secret)
		must(t, err)
		equal(t, len(pass.Seats), seats)
		equal(t, pass.Organiser, bool(reach))
		_, err = h.NewAPIToken(ctx, pass, pass.Seats[0], "robot")
		must(t, err)
	}
	revoked, err := h.RevokePerson(ctx, "ANN@example.org")
	must(t, err)
	equal(t, revoked, 4)
	_, err = h.RemoveOrganiser(ctx, ann.Email)
	must(t, err)
	organisers, err := h.Organisers(ctx)
	must(t, err)
	equal(t, organisers, []Member{})
}

func TestListingsFollowAnUndo(t *testing.T) {
	f, ctx := seeded(t), t.Context()
	f.submit("Club: Ashby\nStake: 2")
	must(t, f.SetEditorial(Acting(ctx, BySite, "Gil"), 1, " Play up!\n"))
	f.run(2)
	f.undo()

	directory, err := f.hostOf().Directory(ctx)
	must(t, err)
	now, err := f.Snapshot(ctx)
	must(t, err)
	equal(t, []int{directory[0].Last.Turn, len(now.Played), now.Next.Turn}, []int{1, 1, 2})
	equal(t, f.report(1).Editorial, "Play up!")

	history, err := f.History(ctx, ashby)
	must(t, err)
	equal(t, history[0].Version, game.Version{Text: "Club: Ashby\nStake: 2", Arrival: game.Early})
	log, err := f.Log(ctx, 0, 4)
	must(t, err)
	equal(t, []string{string(log[0].Door), string(log[3].Door), log[3].By, log[3].What}, []string{"command line", "site", "Gil", "Wrote the editorial for turn 1."})
}
