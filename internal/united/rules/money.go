package rules

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// Money is whole pounds.
type Money int64

// Thousand is the step between bids (G.6.2).
const Thousand Money = 1000

// mostMoney keeps sums of typed amounts far from overflow.
const mostMoney Money = 1_000_000_000_000

var (
	moneyForm = regexp.MustCompile(`^([-+]?) ?(?:£|gbp)? ?(-?)([\d.,' ]*\d) ?(k|m|thousand|million|mil)?(?: ?(?:£|gbp|pounds))?$`)
	// A mark before three digits groups thousands, unless it is a point before k or m.
	grouped     = regexp.MustCompile(`^([1-9]\d{0,2}(?:[,' ]\d{3})+)(\.\d+)?$`)
	dotGrouped  = regexp.MustCompile(`^([1-9]\d{0,2}(?:[. ]\d{3})+)(,\d\d?)?$`)
	plainNumber = regexp.MustCompile(`^(\d*)([.,]\d+)?$`)
	groupMarks  = strings.NewReplacer(",", "", "'", "", " ", "", ".", "")
	moneyUnits  = map[string]int64{"": 1, "k": 1e3, "thousand": 1e3, "m": 1e6, "mil": 1e6, "million": 1e6}
)

// ParseMoney reads amounts such as 450k, £450,000 and 1.2m.
func ParseMoney(text string) (Money, error) {
	unreadable := fmt.Errorf("%q is not an amount of money such as 450k, £450,000 or 1.2m", text)
	m := moneyForm.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(text), " ")))
	if m == nil {
		return 0, unreadable
	}
	digits, unit := m[3], moneyUnits[m[4]]
	parts := grouped.FindStringSubmatch(digits)
	if parts != nil && unit == 1e6 {
		return 0, fmt.Errorf("%q could be read two ways: write millions with a point, as in 1.25m", text)
	}
	if parts == nil && unit == 1 {
		parts = dotGrouped.FindStringSubmatch(digits)
	}
	if parts == nil {
		parts = plainNumber.FindStringSubmatch(digits)
	}
	if parts == nil {
		return 0, unreadable
	}
	amount, _ := new(big.Rat).SetString("0" + groupMarks.Replace(parts[1]) + "." + groupMarks.Replace(parts[2]) + "0")
	amount.Mul(amount, big.NewRat(unit, 1))
	switch {
	case amount.Cmp(big.NewRat(int64(mostMoney), 1)) > 0:
		return 0, fmt.Errorf("%q is more money than the game holds", text)
	case !amount.IsInt():
		return 0, fmt.Errorf("%q is not a whole number of pounds: is a k or an m missing?", text)
	case m[1] == "-" || m[2] == "-":
		return -Money(amount.Num().Int64()), nil
	}
	return Money(amount.Num().Int64()), nil
}

// String writes the exact amount briefly, as in £450k, £1.25m or £1,234.
func (m Money) String() string {
	switch {
	case m < 0:
		return "-" + (-m).String()
	case m == 0 || m%Thousand != 0:
		digits := strconv.FormatInt(int64(m), 10)
		for i := len(digits) - 3; i > 0; i -= 3 {
			digits = digits[:i] + "," + digits[i:]
		}
		return "£" + digits
	case m < 1000*Thousand:
		return fmt.Sprintf("£%dk", m/Thousand)
	}
	return "£" + strconv.FormatFloat(float64(m)/1e6, 'f', -1, 64) + "m"
}

// Percent is that share of the amount, rounded toward zero.
func (m Money) Percent(percent int) Money { return m * Money(percent) / 100 }
