package english

import "testing"

func TestWords(t *testing.T) {
	for _, tc := range []struct{ got, want string }{
		{Count(0, "yard"), "0 yards"},
		{Count(1, "yard"), "1 yard"},
		{CountOf(2, "man", "men"), "2 men"},
		{Ordinal(1) + Ordinal(2) + Ordinal(3) + Ordinal(4) + Ordinal(10), "1st2nd3rd4th10th"},
		{Ordinal(11) + Ordinal(13) + Ordinal(21) + Ordinal(112), "11th13th21st112th"},
		{And(nil), ""},
		{And([]string{"a"}), "a"},
		{And([]string{"a", "b"}), "a and b"},
		{Or([]string{"a", "b", "c"}), "a, b or c"},
		{UpperFirst("élan") + UpperFirst("") + UpperFirst("£5"), "Élan£5"},
		{LowerFirst("Élan") + LowerFirst("1st"), "élan1st"},
		{Sentence(""), ""},
		{Sentence("no such club"), "No such club."},
		{Sentence("done."), "Done."},
		{Sentence("did you mean Ashby?"), "Did you mean Ashby?"},
		{Sentence("ann@example.org is taken"), "ann@example.org is taken."},
		{Sentence("squads.csv is empty"), "squads.csv is empty."},
	} {
		if tc.got != tc.want {
			t.Errorf("got %q, want %q", tc.got, tc.want)
		}
	}
}
