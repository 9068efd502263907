package lists

import (
	"slices"
	"strconv"
	"testing"
)

func TestLists(t *testing.T) {
	list, odd := []int{1, 2, 3}, func(n int) bool { return n%2 == 1 }
	if got := Map(list, strconv.Itoa); !slices.Equal(got, []string{"1", "2", "3"}) || Map([]int(nil), strconv.Itoa) == nil {
		t.Errorf("mapped to %q", got)
	}
	if got := Filter(list, odd); !slices.Equal(got, []int{1, 3}) || !slices.Equal(list, []int{1, 2, 3}) {
		t.Errorf("filtered to %v, leaving %v", got, list)
	}
	if got := Count(list, odd); got != 2 {
		t.Errorf("counted %d", got)
	}
}
