package league

import (
	"errors"
	"testing"
)

func TestALinkBecomesASessionOfTheSameReach(t *testing.T) {
	f, ctx := seeded(t), t.Context()
	h := f.host()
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
