package dice

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// Stored leagues replay on these values, so they must never change.
func TestPinnedValues(t *testing.T) {
	secret := Seeded(1)
	s := secret.Stream("match")
	order := []int{1, 2, 3, 4, 5}
	Shuffle(s, order)
	for _, tc := range []struct{ name, got, want string }{
		{"secret", secret.Hex(), "c5cb0b6dda51a04d4eeaeda2ea8f11b9a4a2360fb68b78be934503e5747cc059"},
		{"commitment", secret.Commitment(), "1ceab110d9f6e6b8bb6cd4a5650e260e6f3873eed9c3184843edd0024387d557"},
		{"derived", secret.Derive("match").Hex(), "cffd444cce26491eff79bc6f330d9641decb2610cc056d6fafe4d6df58233b25"},
		{"rolls", fmt.Sprint(order, s.Word(), s.Below(1000), s.Between(5, 9), s.Weighted([]int{1, 5, 9}), Pick(s, order)), "[4 3 2 5 1] 17449783527391576529 260 8 2 4"},
	} {
		if tc.got != tc.want {
			t.Errorf("%s: got %s, want %s", tc.name, tc.got, tc.want)
		}
	}
}

func TestRollsStayInRangeAndReachAllOfIt(t *testing.T) {
	s := Seeded(2).Stream("range")
	var faces [7]int
	hits := 0
	for range 6000 {
		faces[s.Between(1, 6)]++
		if s.Hits(ChanceOf(0.25)) {
			hits++
		}
		if s.Hits(0) || !s.Hits(Certain) || s.Weighted([]int{0, 3, 0}) != 1 {
			t.Fatal("the impossible happened")
		}
	}
	if faces[0] > 0 || slices.Min(faces[1:]) < 900 || hits < 1400 || hits > 1600 {
		t.Errorf("faces %v, hits %d", faces, hits)
	}
}

func TestASecretIsPrintedOnlyByHex(t *testing.T) {
	secret := NewSecret()
	if got := fmt.Sprint(secret); got != "(secret)" {
		t.Errorf("printed as %s", got)
	}
	if got, err := ParseSecret(secret.Hex()); err != nil || got != secret || got == NewSecret() {
		t.Errorf("read back %s, %v", got.Hex(), err)
	}
	for _, bad := range []string{"", "abcd", strings.Repeat("g", 64)} {
		if _, err := ParseSecret(bad); err == nil {
			t.Errorf("%q was taken", bad)
		}
	}
}
