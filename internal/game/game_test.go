package game

import "testing"

func TestProblemsReadLikeACompilers(t *testing.T) {
	var problems Problems
	problems.Fail(14, "C.3.1", "too strong", "Move a man.")
	problems.Warn(0, "", "no press", "")
	for file, want := range map[string]string{
		"a.txt": "a.txt: warning: no press\na.txt:14: error: too strong [C.3.1]\n    Move a man.",
		"":      "warning: no press\nline 14: error: too strong [C.3.1]\n    Move a man.",
	} {
		if got := problems.Sorted().In(file); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if problems.Errors() != 1 || problems[0].Line != 14 || Problems(nil).Sorted() == nil {
		t.Errorf("Errors or Sorted is wrong for %v", problems)
	}
}

func TestArrival(t *testing.T) {
	if got, err := ParseArrival("on-time"); got != OnTime || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := ParseArrival("soon"); err == nil {
		t.Error("soon is an arrival")
	}
	if !UltraEarly.By(Early) || !Early.By(Early) || OnTime.By(Early) || Late.By(OnTime) {
		t.Error("the arrivals are out of order")
	}
}
