package orders

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRemainder(t *testing.T) {
	got := RemainderOf(`Dear Pat,

Club: Ashby Rovers
Coach Okafor; Bid 1: plenty  # my best offer
Cocah Shah

Cup
GK: Reilly
Cup
GK: Reilly
FW: Weber

Club: Ashby Rovers
Sell Foster
`, ashby)
	want := Remainder{
		Unread: []string{"Bid 1: plenty", "Cocah Shah"},
		Notes:  []string{"# Dear Pat,", "# Club: Ashby Rovers", "# Sell Foster", "# GK: Reilly", "# my best offer"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
