package names

import "testing"

func TestTidy(t *testing.T) {
	if got := Tidy("\ufeff Luis\u00a0\tPen\u0303a\u200b\x1b "); got != "Luis Peña" {
		t.Errorf("got %q", got)
	}
}

func TestSame(t *testing.T) {
	for _, pair := range [][2]string{{"Dan O'Neill", "dan o’neill"}, {"Peña", "PENA"}, {"Smith-Rowe", "smith  rowe"}, {"Oʼ Day", "ODay"}} {
		if !Same(pair[0], pair[1]) {
			t.Errorf("%q differ", pair)
		}
	}
	if Same("Team 1", "Team 2") {
		t.Error("digits are ignored")
	}
}

func TestResolve(t *testing.T) {
	squad := []string{"Sam Okafor", "Tom Okafor", "Max Weber", "Weber Jones", "Jan van Dijk"}
	for typed, want := range map[string]string{
		"sam okafor": "Sam Okafor",
		"T. Okafor":  "Tom Okafor",
		"Weber":      "Max Weber",
		"van Dijk":   "Jan van Dijk",
		"Jan":        "Jan van Dijk",
		"Okafor":     `"Okafor" could be Sam Okafor or Tom Okafor. Write the name in full.`,
		"Webber":     `there is no player called "Webber". Did you mean Max Weber?`,
		"Zidane":     `there is no player called "Zidane"`,
		"":           `there is no player called ""`,
	} {
		i, unclear := Resolve("player", typed, squad)
		got := squad[i]
		if unclear != nil {
			got = unclear.Error()
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
}
