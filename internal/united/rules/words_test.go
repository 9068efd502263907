package rules

import (
	"fmt"
	"testing"
)

// reads checks a parser against the texts that it must take and must refuse.
func reads[T comparable](t *testing.T, parse func(string) (T, error), good map[string]T, bad ...string) {
	t.Helper()
	for text, want := range good {
		if got, err := parse(text); got != want || err != nil {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
		if back, err := parse(fmt.Sprint(want)); back != want || err != nil {
			t.Errorf("%v reads back as %v, %v", want, back, err)
		}
	}
	for _, text := range bad {
		if got, err := parse(text); err == nil {
			t.Errorf("%q reads as %v", text, got)
		}
	}
}

func TestParseMoney(t *testing.T) {
	reads(t, ParseMoney, map[string]Money{
		"450k": 450_000, "450 K": 450_000, "£450,000": 450_000, "450 000": 450_000, "450.000": 450_000, "GBP 450'000": 450_000,
		"1.2m": 1_200_000, "1,2m": 1_200_000, "£1.25 million": 1_250_000, ".5m": 500_000, "1,200k": 1_200_000, "1.005m": 1_005_000,
		"12.5k": 12_500, "£1,234.00": 1234, "0": 0, "999": 999, "-£1m": -1_000_000, "£-50k": -50_000,
	}, "", "k", "£", "lots", "1.5", "1,250m", "4,50,000", "1.2.3m", "1e6", "450kk", "9999999m", "99999999999999999999999")
}

func TestMoneyIsWrittenBrieflyAndExactly(t *testing.T) {
	for m, want := range map[Money]string{0: "£0", 1234: "£1,234", 450_000: "£450k", 1_250_000: "£1.25m", 1_000_001: "£1,000,001", -50_000: "-£50k"} {
		if m.String() != want {
			t.Errorf("%d is written %s, want %s", m, m, want)
		}
	}
}

func TestParseVP(t *testing.T) {
	reads(t, ParseVP, map[string]VP{"2": 4, "2.5": 5, "2,5": 5, "2½": 5, "2 ½": 5, "½": 1, ".5": 1, "0": 0, "-1.5": -3},
		"", "two", "2.25", "2 5", "1,000", "1e2", "0x2", "NaN", "Inf", "99999")
}

func TestParseAge(t *testing.T) {
	reads(t, ParseAge, map[string]Age{
		"I": 1, "ii": 2, "2": 2, "IV": 4, "IX": 9, "XIV": 14, "Apprentice": Apprentice, "0": Apprentice, "SB": Schoolboy,
	}, "", "IIII", "VX", "old", "23", "2.5")
}

func TestAnyAgeIsStored(t *testing.T) {
	for age := Schoolboy; age < 40; age++ {
		text, _ := age.MarshalText()
		var back Age
		if err := back.UnmarshalText(text); err != nil || back != age {
			t.Errorf("%d is stored as %s, and reads back as %d, %v", age, text, back, err)
		}
	}
}

func TestParsePositions(t *testing.T) {
	codes := func(text string) (string, error) {
		positions, err := ParsePositions(text)
		return positions.String(), err
	}
	reads(t, codes, map[string]string{"goalie": "GK", "mf/df": "MF/DF", "UT": "DF/MF/FW", "FW, ut": "FW/DF/MF", "SW + striker": "SW/FW"}, "GK/DF", "winger")
}
