package dice

import "math"

// Chance is a probability in millionths, so that outcomes need only integers.
type Chance int

// Certain is the chance of what always happens.
const Certain Chance = 1_000_000

// ChanceOf rounds a probability from 0 to 1 to the nearest millionth.
func ChanceOf(probability float64) Chance {
	return Chance(math.Round(probability * float64(Certain)))
}

// Float is the chance from 0 to 1, for working out odds.
func (c Chance) Float() float64 { return float64(c) / float64(Certain) }
