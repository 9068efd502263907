package united_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// rulebook lists every numbered rule.
var rulebook = strings.Fields(`
	A.1 A.2 A.3 A.4 A.5 B.1 B.2 C.1 C.2 C.3.1 C.3.2 C.3.3 C.4 D.1 D.2 D.3 D.4 D.5
	E.1.1 E.1.2 E.1.3 E.2.1 E.2.2 E.3.1
	F.1.1 F.1.2 F.1.3 F.2.1 F.2.2 F.2.3 F.2.4 F.2.5 F.2.6 F.3.1 F.3.2
	F.4.1 F.4.2 F.4.3 F.4.4 F.5.1 F.5.2 F.5.3 F.5.4 F.5.5
	G.1.1 G.1.2 G.1.3 G.1.4 G.1.5 G.2.1 G.2.2 G.2.3 G.2.4 G.3 G.4.1 G.4.2 G.4.3 G.4.4 G.5.1 G.5.2
	G.6.1 G.6.2 G.6.3 G.6.4 G.6.5 G.6.6 G.6.7 G.6.8 G.7.1 G.7.2 G.7.3 G.7.4 G.7.5 G.7.6 G.8
	H.1 H.2 H.3.1 H.3.2 H.3.3 H.3.4 H.3.5 H.4.1 H.4.2 H.4.3 H.4.4 H.5.1 H.5.2 H.5.3 H.5.4
	J.1.1 J.1.2 J.1.3 J.1.4 J.1.5 J.2.1 J.2.2 J.2.3 J.2.4
	K.1.1 K.1.2 K.1.3 K.2.1 K.2.2 K.2.3 K.3.1 K.3.2 K.4.1 K.4.2 L.1 L.2 L.3 L.4 M.1 M.2`)

// caseless gives the reason for each rule that has no case.
var caseless = map[string]string{
	"A.3":   "informative: the pace of a season in real time",
	"A.5":   "informative: how the rulebook marks its changes",
	"H.1":   "informative: it only points to rule E",
	"K.2.2": "orders by post or e-mail",
	"K.2.3": "other uses of e-mail",
	"K.4.1": "reports by e-mail and in Word",
	"K.4.2": "printed reports",
	"L.1":   "the host appoints managers; the game never meets a person",
	"L.2":   "informative: there is no game fee",
	"M.1":   "informative: the spirit of the rules",
}

func TestEveryRuleHasACase(t *testing.T) {
	covered := map[string]bool{}
	for _, file := range caseFiles() {
		rule, _, _ := strings.Cut(filepath.Base(file), "-")
		if covered[rule] = true; !slices.Contains(rulebook, rule) {
			t.Errorf("%s is named after no rule", file)
		}
	}
	for _, rule := range rulebook {
		if reason, excused := caseless[rule]; covered[rule] && excused {
			t.Errorf("rule %s has a case, but is listed as having none (%s)", rule, reason)
		} else if !covered[rule] && !excused {
			t.Errorf("rule %s has no case", rule)
		}
	}
}
