package orders

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/united/rules"
)

// Bid is an offer for one lot of the auction (G.6.2).
type Bid struct {
	At
	Lot    int
	Amount rules.Money
	// Name is for a lot that has none.
	Name string
	If   Conditions
}

func (b Bid) String() string {
	text := fmt.Sprintf("Bid %d: %s", b.Lot, b.Amount)
	if b.Name != "" {
		text += " as " + b.Name
	}
	return text + b.If.String()
}

// Condition is the fate of an earlier lot, for the bidding club.
type Condition struct {
	Lot int
	Won bool
}

// Conditions must all hold.
type Conditions []Condition

// String is the end of an order, as in " if lot 1 lost and lot 2 won".
func (cs Conditions) String() string {
	var b strings.Builder
	for i, c := range cs {
		joint, fate := " and", "lost"
		if i == 0 {
			joint = " if"
		}
		if c.Won {
			fate = "won"
		}
		fmt.Fprintf(&b, "%s lot %d %s", joint, c.Lot, fate)
	}
	return b.String()
}

var (
	bidForm       = regexp.MustCompile(`(?i)^(?:(?:for|on) )?(?:lot ?)?#?(\d{1,2})(?: ?[:=–-] ?|[,;] | )(.+?)(?:[,;]? (?:as|named?):? (.+))?$`)
	bidAmountOn   = regexp.MustCompile(`(?i)^(.+?) (?:for|on) (?:lot ?)?#?(\d{1,2})\b(.*)$`)
	ifMark        = regexp.MustCompile(`(?i)[,;]? (?:only )?if `)
	conditionForm = regexp.MustCompile(`(?i)^(?:(?:i|we) )?(lose|win)? ?(?:lots? ?)?#?(\d{1,2})(?: is| was| are)? ?(lost|won|not won|fails)?$`)
)

func readBid(p *parser, s statement) reading {
	rest, conditions, err := cutConditions(s.rest)
	if err != nil {
		return s.because("G.6.2", err.Error())
	}
	if hasWord(rest, "for", "on") {
		rest = bidAmountOn.ReplaceAllString(rest, "$2: $1$3")
	}
	m := bidForm.FindStringSubmatch(rest)
	if m == nil {
		return s.unreadable()
	}
	bid := Bid{At: s.at, If: conditions}
	bid.Lot, _ = strconv.Atoi(m[1])
	if bid.Amount, err = rules.ParseMoney(m[2]); err != nil {
		return s.because("", err.Error())
	}
	if m[3] != "" {
		if bid.Name, err = NewName(m[3]); err != nil {
			return s.because("", err.Error())
		}
	}
	return reading{ending: inNewName, newName: bid.Name, apply: func() { p.Add(bid) }}
}

// cutConditions takes "if lot 1 lost and lot 2 won" off the end of an order.
// In "lots 1 and 2 lost", a lot with no fate takes the next one's.
func cutConditions(text string) (string, Conditions, error) {
	at := ifMark.FindStringIndex(text)
	if at == nil {
		return text, nil, nil
	}
	unclear := errors.New(`a condition is "lot 1 lost" or "lot 1 won", and several are joined by "and"`)
	clauses := items(text[at[1]:])
	conditions, fate := make(Conditions, len(clauses)), ""
	for i := len(clauses) - 1; i >= 0; i-- {
		m := conditionForm.FindStringSubmatch(clauses[i])
		if m == nil || m[1] != "" && m[3] != "" {
			return "", nil, unclear
		}
		if m[1]+m[3] != "" {
			fate = strings.ToLower(m[1] + m[3])
		}
		conditions[i].Lot, _ = strconv.Atoi(m[2])
		conditions[i].Won = fate == "won" || fate == "win"
		if fate == "" {
			return "", nil, unclear
		}
	}
	if fate == "" {
		return "", nil, unclear
	}
	return text[:at[0]], conditions, nil
}
