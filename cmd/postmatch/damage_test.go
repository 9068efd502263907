package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store/storetest"
)

// altered is a copy of the league that has been changed behind its back.
func (o office) altered(statement string, args ...any) office {
	o = copyOf(o, o.db)
	db := storetest.Raw(o, o.db)
	_, err := db.Exec(statement, args...)
	must(o, err)
	must(o, db.Close())
	return o
}

// forged is altered, for the first match in one of turn 1's zipped columns.
func (o office) forged(column, pattern, with string) office {
	text := unzip(o, o.ask(`SELECT `+column+` FROM turns WHERE number = 1`))
	at := regexp.MustCompile(pattern).FindStringIndex(text)
	if at == nil {
		o.Fatalf("the %s has no %s", column, pattern)
	}
	return o.altered(`UPDATE turns SET `+column+` = $1 WHERE number = 1`, zip(o, text[:at[0]]+with+text[at[1]:]))
}

func (o office) refuses(want string, args ...string) {
	o.Helper()
	cmd := o.command("postmatch", args...)
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), want) || strings.Contains(string(out), "goroutine") {
		o.Errorf("%q should say %q: %s\n%.600s", args, want, cmd.ProcessState, out)
	}
}

func TestVerifyNoticesAnAlteredOrderResultOrSecret(t *testing.T) {
	eachGame(t, func(t *testing.T, g game.Game) {
		o, _ := played(t, g)
		score := map[string]string{"united": `"full_time":[`, "gameplan": `"score":[`}[g.Name()]
		for want, altered := range map[string]office{
			"the stored orders of club 1":   o.altered(`UPDATE submissions SET body = body || 'Press: We won.'`),
			"the state differs":             o.forged("state", regexp.QuoteMeta(score)+`\d+`, score+"99"),
			"does not match its commitment": o.altered(`UPDATE secrets SET secret = commitment`),
			"the digest does not match":     o.altered(`UPDATE leagues SET private_secret = (SELECT secret FROM secrets)`),
		} {
			altered.refuses(want, "verify", name)
		}
	})
}

func TestADamagedStateGivesAMessage(t *testing.T) {
	eachGame(t, func(t *testing.T, g game.Game) {
		o, club := played(t, g)
		for _, damaged := range []office{
			o.altered(`UPDATE turns SET state = substr(state, 1, 500) WHERE number = 1`),
			o.forged("state", `.*`, `{"format":1}`),
			o.forged("state", `"(clubs|teams)":\[\{`, `"`+map[string]string{"united": "clubs", "gameplan": "teams"}[g.Name()]+`":[null,{`),
		} {
			for _, args := range [][]string{{"run", name}, {"report", name}, {"sheet", name, "--club", club}, {"export", name, "-o", "x"}} {
				damaged.refuses("damaged", args...)
			}
			damaged.refuses("turn", "verify", name)
		}
	})
}

func TestADatabaseOfANewerReleaseIsRefused(t *testing.T) {
	o := founded(t, games[0]).altered(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
	o.refuses("newer release of Postmatch", "run", name)
	o.refuses("newer release of Postmatch", "new", "united", "Monday")
}
