package league

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

func (c clocked) try(refuse func(Letter) error) (Dispatch, error) {
	return c.SendLetters(c.t.Context(), Post{Courier: &postbag{refuse: refuse}})
}

func (c clocked) outbox() []Unsent {
	c.t.Helper()
	unsent, err := c.Outbox(c.t.Context())
	must(c.t, err)
	return unsent
}

func TestEachMemberGetsTheirOwnReportAsTheyLikeIt(t *testing.T) {
	c := withClock(t)
	must(t, c.SetAttachment(t.Context(), "BOB@example.org", PDF))
	c.run(1)
	edition, err := c.Edition(t.Context(), 1)
	must(t, err)
	letters := c.letters()
	equal(t, len(letters), 3)
	for i, reader := range []game.Reader{gm, {Club: ashby}, {Club: brindle}} {
		equal(t, document.Text(letters[i].Document), document.Text(edition.For(reader).Document()))
		equal(t, letters[i].Attachment, []Attachment{Word, Word, PDF}[i])
		equal(t, strings.Contains(letters[i].Sheet, c.passcode(ashby)), reader.Club == ashby)
	}
	equal(t, c.post(), nil)
}

func TestAMailServerThatIsDownLosesNothing(t *testing.T) {
	c := withClock(t)
	c.run(1)
	d, err := c.try(func(Letter) error { return fmt.Errorf("%w: connection refused", ErrNoPost) })
	refused(t, err, "connection refused")
	equal(t, d, Dispatch{Deferred: 1})
	equal(t, c.post(), toAll(firstReport)[1:])

	for _, minutes := range []time.Duration{2, 4, 8, 16, 32, 60, 60} {
		*c.now = c.outbox()[0].Next
		_, err := c.try(func(Letter) error { return errors.New("451 busy") })
		must(t, err)
		equal(t, c.outbox()[0].Next.Sub(*c.now), minutes*time.Minute)
	}
	*c.now = c.now.Add(time.Hour)
	equal(t, c.post(), toAll(firstReport)[:1])
}

func TestTheGMSeesAFailureAndSendsAgain(t *testing.T) {
	c := withClock(t)
	c.run(1)
	d, err := c.try(func(l Letter) error {
		return map[string]error{"Ann": fmt.Errorf("%w: 550 no\x00 such\nuser", ErrUndeliverable)}[l.To.Name]
	})
	must(t, err)
	equal(t, d, Dispatch{Sent: 2, Failed: 1})
	equal(t, c.outbox(), []Unsent{{
		To: Person{"Ann", "ann@example.org"}, Subject: "Sunday: " + firstReport, Queued: *c.now,
		Attempts: 1, Error: "undeliverable: 550 no such user", Failed: true,
	}})
	*c.now = march(20, 12, 0)
	equal(t, c.post(), nil)
	_, err = c.RetryLetters(t.Context())
	must(t, err)
	_, err = c.Resend(t.Context(), LastTurn, brindle)
	must(t, err)
	equal(t, c.post(), toAll(firstReport)[1:])
	equal(t, c.status(gm).Turn, 2)
}

func TestUndoCancelsEvenALetterThatIsBeingTried(t *testing.T) {
	c := withClock(t)
	c.run(1)
	_, err := c.try(func(Letter) error {
		c.undo()
		return ErrNoPost
	})
	refused(t, err, "cannot be sent")
	c.run(1)
	*c.now = march(20, 12, 0)
	equal(t, c.post(), append(toAll("turn 1 (season 1, round 1) is undone"), toAll("corrected "+firstReport)...))
}

func TestARemovedManagerGetsNoMoreLetters(t *testing.T) {
	c := withClock(t)
	c.run(1)
	_, err := c.RemoveManager(t.Context(), brindle)
	must(t, err)
	equal(t, c.post(), toAll(firstReport)[:2])
}

func TestALetterLeftByAKilledServerGoesWhenItsLeaseEnds(t *testing.T) {
	c := withClock(t)
	c.run(1)
	must(t, c.db.Write(t.Context(), c.row.ID, func(w *store.Writer) error {
		_, err := w.TakeLetter(letterLease)
		return err
	}))
	equal(t, c.post(), toAll(firstReport)[1:])
	*c.now = c.now.Add(letterLease)
	equal(t, c.post(), toAll(firstReport)[:1])
}

func TestServersThatSendTogetherSendEachLetterOnce(t *testing.T) {
	c := withClock(t)
	c.run(4)
	var bag postbag
	var servers sync.WaitGroup
	for range 4 {
		servers.Go(func() {
			if _, err := c.SendLetters(t.Context(), Post{Courier: &bag}); err != nil {
				t.Error(err)
			}
		})
	}
	servers.Wait()
	equal(t, len(bag.letters), 12)
	equal(t, c.outbox(), []Unsent{})
}
