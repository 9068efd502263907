package league

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/game/gametest"
	"github.com/postmatch/postmatch/internal/timetable"
)

func TestMailIsTakenOnceAndAnsweredAtTheRegisteredAddress(t *testing.T) {
	c := weekly(t, timetable.AtDeadline)
	*c.now = march(13, 9, 0)
	m := c.signed("Stake: 99\nAsk: Brindle")
	m.Received = march(12, 17, 59)
	equal(t, c.receive(m), MailTaken)
	equal(t, c.receive(m), MailSeen)
	c.answer("Orders received, with 1 error", "turn 1", "on-time", "12 Mar 2027, 17:59 GMT", "Stake less. Stake: 99")

	m = c.signed("Stake: 1")
	m.Received = march(20, 0, 0)
	equal(t, c.receive(m), MailTaken)
	c.answer("missed the deadline", "13 Mar 2027")
}

func TestAQuotedPasscodeNeedsTheAddressOrTheClubToAgree(t *testing.T) {
	c := withClock(t)
	quoting := func(from, orders string) Message {
		m := mailOf(from, orders)
		m.Text += "\n> Passcode: " + c.passcode(ashby)
		return m
	}
	equal(t, c.receive(quoting("ann@home.example.org", "Club: Ashby\nStake: 1")), MailTaken)
	c.answer("Orders received")
	equal(t, c.receive(quoting("bob@example.org", "Club: Brindle\nStake: 1")), MailHeld)
	equal(t, c.post(), []string{"BobRe: orders", "Gus: a message waits for you"})
}

func TestAPasscodeSendsOnlyItsOwnClubsOrders(t *testing.T) {
	c := withClock(t)
	equal(t, c.receive(mailOf("bob@example.org", "Club: Brindle\nPasscode: "+c.passcode(ashby))), MailHeld)
	equal(t, c.post(), []string{"Gus: a message waits for you", "AnnRe: orders"})
	equal(t, c.sql(`SELECT COUNT(*) FROM submissions`), "0")

	m := mailOf("x@example.org", "Passcode: "+c.passcode(ashby)+"\nStake: 1")
	m.ClubLine = 0
	equal(t, c.receive(m), MailTaken)
	c.answer("Ashby Rovers", "stakes 1")
}

func TestStrangersAndMachinesGetNoReplyAndAManagerOnlyAFew(t *testing.T) {
	c := withClock(t)
	for range 2 {
		equal(t, c.receive(mailOf("x@example.org", "Club: Ashby")), MailHeld)
	}
	equal(t, c.post(), []string{"Gus: a message waits for you"})

	away, script := mailOf("ann@example.org", "Away"), c.signed("Stake: 1")
	away.Automatic, script.Automatic = true, true
	equal(t, []Fate{c.receive(away), c.receive(script)}, []Fate{MailIgnored, MailHeld})
	equal(t, c.post(), []string{"Gus: a message waits for you"})

	for _, want := range []int{mostWarnings, mostWarnings} {
		for range mostWarnings + 2 {
			c.receive(mailOf("Ann@Example.org", "Club: Ashby"))
		}
		equal(t, strings.Count(fmt.Sprint(c.post()), "Ann"), want)
		*c.now = c.now.Add(warningPeriod + time.Minute)
	}
}

func TestTheGMPlacesMailAtItsTimeOfReceiptAndSeesNoSecret(t *testing.T) {
	c := weekly(t, timetable.AtDeadline)
	m := mailOf("x@example.org", "Club: Ashbee Wanderers\nPasscode: forgotten\nStake: 4")
	m.Text += "\n> https://example.org/signin/TOKEN\n> " + c.neighbour().passcode(brindle)
	m.Doubt, m.League = "Unsure.", "Sunday"
	c.receive(m)
	c.post()
	held := c.held()[0]
	equal(t, held.Text, "Club: Ashbee Wanderers\nPasscode:\nStake: 4\n> https://example.org/signin/****\n> **************")

	*c.now = march(13, 9, 0)
	ack, err := c.PlaceMail(t.Context(), held.ID, ashby)
	must(t, err)
	equal(t, ack.Arrival, game.Early)
	c.answer("The GM has placed", "stakes 4")
	refused(t, c.DismissMail(t.Context(), held.ID), "no such message")
}

func TestMailIsHeldOnlyForItsOwnLeague(t *testing.T) {
	sunday := withClock(t)
	monday := sunday.neighbour()
	counts := func() []int { return []int{len(sunday.held()), len(monday.held()), sunday.strays()} }
	named, mixed := mailOf("ann@example.org", "Club: Brindle"), sunday.signed("")
	named.League, mixed.League = "monday", "Monday"
	for _, step := range []struct {
		m    Message
		want []int
	}{
		{mailOf("bob@example.org", "Club: Brindle"), []int{1, 0, 0}},
		{named, []int{1, 1, 0}},
		{mailOf("ann@example.org", "Club: Brindle"), []int{1, 1, 1}},
		{mailOf("x@example.org", "Club: Brindle"), []int{1, 1, 2}},
		{mixed, []int{1, 1, 3}},
	} {
		sunday.receive(step.m)
		equal(t, counts(), step.want)
	}
	refused(t, monday.DismissMail(t.Context(), sunday.held()[0].ID), "no such message")
}

func TestRequestsByMail(t *testing.T) {
	c := withClock(t)
	m, old := c.signed(""), c.signed("Stake: 1")
	m.NewPasscode, m.Attachment, m.OnlyRequests = true, "PDF", true
	equal(t, c.receive(m), MailTaken)
	letters := c.letters()
	equal(t, strings.Contains(letters[0].Sheet, c.passcode(ashby)), true)
	equal(t, strings.Contains(document.Text(letters[0].Document)+letters[1].Reply.Text, c.passcode(ashby)), false)
	equal(t, strings.Contains(letters[1].Reply.Text, "a PDF attached"), true)
	equal(t, c.receive(old), MailHeld)
	equal(t, c.sql(`SELECT COUNT(*) FROM submissions`), "0")
}

func TestABounceIsItsLettersFailure(t *testing.T) {
	c := withClock(t)
	c.run(1)
	for _, letter := range c.letters()[:2] {
		equal(t, c.receive(Message{Fingerprint: letter.ID, Automatic: true, Answers: letter.ID, Bounce: "550 gone"}), MailBounced)
	}
	equal(t, c.post(), []string{"Gus: mail to Ann has bounced"})
	unsent := c.outbox()
	equal(t, fmt.Sprint(len(unsent), unsent[1].Failed, unsent[1].Error), "2 truebounced: 550 gone")
}

// unopenable is a game whose stored state cannot be read.
type unopenable struct{ gametest.Game }

func (unopenable) Open([]byte) (game.World, error) { panic("damaged") }

func TestABrokenLeagueHoldsItsMailAndBlocksNoOther(t *testing.T) {
	c := withClock(t)
	receipt, err := (&Host{db: c.db, games: []game.Game{unopenable{}}}).Receive(t.Context(), c.signed("Stake: 1"))
	must(t, err)
	equal(t, receipt.Fate, MailHeld)
	equal(t, c.held()[0].Club, "Ashby Rovers")
}

func TestABookmarkOnlyAdvancesWhileItsValidityLasts(t *testing.T) {
	host := withClock(t).host()
	for _, step := range []struct{ validity, uid, want uint32 }{{1 << 31, 9, 9}, {1 << 31, 4, 9}, {7, 2, 2}} {
		must(t, host.SetBookmark(t.Context(), Bookmark{Mailbox: "box", Validity: step.validity, UID: step.uid}))
		got, err := host.Bookmark(t.Context(), "box", step.validity)
		must(t, err)
		equal(t, got.UID, step.want)
	}
}
