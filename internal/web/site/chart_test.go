package site

import (
	"testing"

	"github.com/postmatch/postmatch/internal/names"
)

func TestLinesRunFromEdgeToEdgeWithFirstPlaceOnTop(t *testing.T) {
	plot := Positions{Lines: []Line{{Places: []int{2, 2, 1}}, {Name: "not yet played"}}}.Plot()
	if len(plot.Traces) != 1 || plot.Traces[0].Points != "30,38 170,38 310,14" {
		t.Errorf("got %+v", plot.Traces)
	}
	if got := (Positions{Lines: []Line{{Places: []int{1}}}}).Plot().Traces[0].Points; got != "310,14" {
		t.Errorf("a single step is at %s, not beside its name", got)
	}
}

func TestASlugFindsItsName(t *testing.T) {
	for name, want := range map[string]string{"St. Mary's  Old-Boys": "st-marys-old-boys", "Fußball/Köln": "fussballkoln", "Лига 1": "лига-1", "../x": "x"} {
		if got := Slug(name); got != want || !names.Same(got, name) {
			t.Errorf("the slug of %q is %q", name, got)
		}
	}
}
