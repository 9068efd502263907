package league

import (
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/game"
)

func TestBlankPasscodes(t *testing.T) {
	passcodes := map[game.ClubID]string{1: "abcd-efgh-2345"}
	for text, want := range map[string]string{
		"Club: A\nPasscode: wrong\nStake: 1":  "Club: A\nPasscode:\nStake: 1",
		"> >  PASS\u00a0code = old one":       "> >  PASS\u00a0code :",
		"İ ABCD-efgh-2345, or abcdefgh2345\n": "İ **************, or ************\n",
		"passcode abcd efgh 2345":             "passcode **************",
		"Press: my passcode: is safe":         "Press: my passcode: is safe",
	} {
		equal(t, blankPasscodes(text, passcodes), want)
	}
}

func TestAPasscodeIsNeitherStoredNorEchoed(t *testing.T) {
	f := seeded(t)
	passcode := f.passcode(ashby)
	for _, text := range []string{"Club: Ashby\nPasscode: " + passcode + "\nPS " + passcode, "Club: " + passcode} {
		if echo := f.submit(text).Problems.In(""); strings.Contains(echo, passcode) || !strings.Contains(echo, "****") {
			t.Errorf("echoed %q", echo)
		}
	}
	equal(t, f.sql(`SELECT body FROM submissions`), "Club: Ashby\nPasscode:\nPS **************")
}

func TestPasscodesAsTheyAreTypedAreFoundAndBlanked(t *testing.T) {
	const code = "abcd-efgh-jk23"
	for _, typed := range []string{
		"Passcode: " + code, "> *PASSCODE:* ABCD-EFGH-JK23", "password = abcdefghjk23", "My passcode is abcd  efgh jk23.",
		"Pass code:\nabcd – efgh – jk23\n", "Orders (abcd‑efgh‑jk23)", "Passcode\u00a0: abcd\u00a0efgh\u00a0jk23",
	} {
		equal(t, passcodesIn(typed), []string{code})
		if got := blank(typed, []string{code}); strings.Contains(strings.ToLower(got), "efgh") || strings.Count(got, "\n") != strings.Count(typed, "\n") {
			t.Errorf("%q is blanked as %q", typed, got)
		}
	}
	equal(t, blank("Press: the back-pass-trap", []string{code}), "Press: the back-pass-trap")
}
