package dice

import (
	"fmt"
	"math"
	"strconv"
)

// Chance is a probability in millionths, so that outcomes need only integers.
type Chance int

// Certain is the chance of what always happens.
const Certain Chance = 1_000_000

// Float is the chance from 0 to 1, for working out odds.
func (c Chance) Float() float64 { return float64(c) / float64(Certain) }

// MarshalText writes the chance as a decimal from 0 to 1.
func (c Chance) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, c.Float(), 'f', -1, 64), nil
}

// UnmarshalText reads a decimal from 0 to 1, to the nearest millionth.
func (c *Chance) UnmarshalText(text []byte) error {
	f, err := strconv.ParseFloat(string(text), 64)
	if err != nil || !(f >= 0 && f <= 1) {
		return fmt.Errorf("a chance is a number from 0 to 1, such as 0.3, not %s", text)
	}
	*c = Chance(math.Round(f * float64(Certain)))
	return nil
}
