package rules

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// VP counts value points in whole halves (J.2.1).
type VP int

// The two small coins of coaching.
const (
	HalfVP VP = 1
	OneVP  VP = 2
)

var vpForm = regexp.MustCompile(`^[-+]?(\d+|\d*[.,]\d\d?|\d* ?½)$`)

// ParseVP reads amounts such as 2, 2.5, 2,5 and 2½.
func ParseVP(text string) (VP, error) {
	number := strings.NewReplacer("½", ".5", ",", ".", " ", "").Replace(text)
	f, err := strconv.ParseFloat(number, 64)
	if err != nil || !vpForm.MatchString(strings.TrimSpace(text)) || !VPs(math.Abs(f)).valid() {
		return 0, fmt.Errorf("%q is not a number of VPs such as 2 or 2.5", text)
	}
	return VPs(f).VP(), nil
}

// String writes the VPs as in "2½".
func (v VP) String() string {
	switch {
	case v < 0:
		return "-" + (-v).String()
	case v == HalfVP:
		return "½"
	case v%OneVP == HalfVP:
		return strconv.Itoa(int(v/OneVP)) + "½"
	}
	return strconv.Itoa(int(v / OneVP))
}

// MarshalJSON writes the VPs as a number, as in 2.5.
func (v VP) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(v)/2, 'f', -1, 64), nil
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (v *VP) UnmarshalJSON(number []byte) error {
	f, err := strconv.ParseFloat(string(number), 64)
	*v = VPs(f).VP()
	return err
}

// VPs is a number of value points as a rules file has it, such as 0.5.
type VPs float64

// VP is the same number in halves.
func (v VPs) VP() VP { return VP(2 * v) }

func (v VPs) valid() bool { return v >= 0 && v <= 10_000 && VPs(v.VP()) == 2*v }
