package store

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
)

func count(t *testing.T, db *DB, query string) (n int) {
	t.Helper()
	must(t, db.readers.QueryRow(query).Scan(&n))
	return n
}

func TestANameIsTakenInEverySpelling(t *testing.T) {
	db, _ := scratch(t)
	if _, err := db.AddLeague(t.Context(), League{Name: "sun-day"}, nil); !errors.Is(err, ErrNameTaken) {
		t.Errorf("got %v", err)
	}
}

func TestATurnHasOneLiveAttempt(t *testing.T) {
	db, id := scratch(t)
	first := Turn{Number: 1, Digest: "a", State: []byte("first")}
	second := Turn{
		Number: 1, Calendar: game.Calendar{Season: 2, Label: "x", DiceSeason: 3}, Engine: 4, Digest: "b", Publishes: true, Corrected: true,
		Inputs: []byte("in"), Events: []byte("events"), State: bytes.Repeat([]byte("second"), 1000),
	}
	must(t, db.Write(t.Context(), id, func(w *Writer) error { return w.AddTurn(first) }))
	if db.Write(t.Context(), id, func(w *Writer) error { return w.AddTurn(second) }) == nil {
		t.Fatal("a turn was stored twice")
	}
	must(t, db.Write(t.Context(), id, func(w *Writer) error {
		must(t, errors.Join(w.SetAside(1, "a slip"), w.AddTurn(second)))
		got, err := w.LastTurn()
		if diff := cmp.Diff(second, got); diff != "" {
			t.Error(diff)
		}
		return err
	}))
	if n := count(t, db, `SELECT count(*) FROM turns WHERE length(state) < 200`); n != 2 {
		t.Errorf("%d attempts are kept compressed, want 2", n)
	}
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	db, id := scratch(t)
	failure := errors.New("failure")
	err := db.Write(t.Context(), id, func(w *Writer) error {
		must(t, w.AddSubmission(Submission{Turn: 1, Club: 1, Version: game.Version{Text: "a"}}))
		return failure
	})
	if !errors.Is(err, failure) || count(t, db, `SELECT count(*) FROM submissions`) != 0 {
		t.Errorf("got %v, or the submission was kept", err)
	}
}

func TestMarksReachOnlyTheOrdersMeant(t *testing.T) {
	db, id := scratch(t)
	orders := func(club game.ClubID, arrival game.Arrival) Submission {
		return Submission{Turn: 2, Club: club, Version: game.Version{Text: "'); DROP TABLE turns; --", Arrival: arrival}}
	}
	want := []Submission{orders(1, game.Early), orders(1, game.Late), orders(2, game.Late), orders(1, game.Late)}
	other := addLeague(t, db, "Monday")
	must(t, db.Write(t.Context(), other, func(w *Writer) error { return w.AddSubmission(orders(1, game.Late)) }))
	must(t, db.Write(t.Context(), id, func(w *Writer) error {
		must(t, errors.Join(w.AddSubmission(want[0]), w.AddSubmission(want[1]), w.AddSubmission(want[2])))
		must(t, errors.Join(w.AcceptLate(1, 2, "post"), w.Withdraw(2, 1, "left"), w.Withdraw(1, 3, "left"), w.AddSubmission(want[3])))
		want[1].Accepted, want[2].Withdrawn = true, true
		got, err := w.Submissions(2)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
		return err
	}))
	if n := count(t, db, `SELECT count(*) FROM submission_marks`); n != 2 {
		t.Errorf("%d marks, want 2", n)
	}
}

func TestASeasonKeepsItsFirstSecret(t *testing.T) {
	db, id := scratch(t)
	must(t, db.Write(t.Context(), id, func(w *Writer) error {
		must(t, errors.Join(w.OfferSecret(1, dice.Seeded(1)), w.OfferSecret(1, dice.Seeded(2))))
		got, err := w.Secret(1)
		if got != (SeasonSecret{1, dice.Seeded(1), dice.Seeded(1).Commitment()}) {
			t.Errorf("got %+v", got)
		}
		return err
	}))
}

func TestEndingASpellRevokesItsTokensAlone(t *testing.T) {
	db, id := scratch(t)
	must(t, db.Write(t.Context(), id, func(w *Writer) error {
		must(t, errors.Join(w.AddMember(Member{Club: 1, Email: "ann@example.org"}), w.AddMember(Member{Email: "ANN@example.org"})))
		members, err := w.Members()
		must(t, err)
		return errors.Join(w.AddToken(Token{Hash: "manager", Email: "ann@example.org", Member: members[0].ID}),
			w.AddToken(Token{Hash: "gm", Email: "ann@example.org", Member: members[1].ID}), w.EndMember(members[0].ID, 1))
	}))
	if count(t, db, `SELECT count(*) FROM tokens WHERE (revoked_at IS NULL) = (hash = 'gm')`) != 2 {
		t.Error("the wrong tokens are revoked")
	}
	if n := count(t, db, `SELECT count(*) FROM people`); n != 1 {
		t.Errorf("one address made %d people", n)
	}
}

func TestANewTokenClearsAwayItsPersonsDeadOnes(t *testing.T) {
	db, _ := scratch(t)
	day := func(n int) time.Time { return time.Date(2030, time.January, n, 0, 0, 0, 0, time.UTC) }
	add := func(hash, email string, issued, expires int) {
		must(t, db.SetOrganiser(t.Context(), Organiser{Email: email}))
		must(t, db.AddToken(t.Context(), Token{Hash: hash, Email: email, Issued: day(issued), Expires: day(expires)}))
	}
	add("expired", "ann@example.org", 1, 2)
	add("revoked", "ann@example.org", 1, 9)
	add("kept: live", "ann@example.org", 1, 9)
	add("kept: another's", "bob@example.org", 1, 2)
	must(t, db.RevokeTokens(t.Context(), "revoked"))
	add("kept: new", "ann@example.org", 3, 9)
	if all, kept := count(t, db, `SELECT count(*) FROM tokens`), count(t, db, `SELECT count(*) FROM tokens WHERE hash LIKE 'kept%'`); all != 3 || kept != 3 {
		t.Errorf("%d tokens are left, %d of them rightly; want 3", all, kept)
	}
}
