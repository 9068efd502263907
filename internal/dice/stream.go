package dice

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// Stream is the dice of one match or draw. Everything is built here on
// ChaCha8's 64-bit words, whose sequence is fixed by its specification.
type Stream struct {
	words rand.ChaCha8
}

// Stream returns the dice for a label. No two labels share any rolls.
func (s Secret) Stream(label string) *Stream {
	var stream Stream
	stream.words.Seed(s.Derive(label))
	return &stream
}

// Word returns the next 64 bits.
func (s *Stream) Word() uint64 { return s.words.Uint64() }

// Below returns a number from 0 to n-1: the top word of n times the next word.
// Its bias, under n in 2^64, is far below anything that a league could show.
func (s *Stream) Below(n int) int {
	high, _ := bits.Mul64(s.Word(), uint64(n))
	return int(high)
}

// Between returns a number from low to high, inclusive.
func (s *Stream) Between(low, high int) int { return low + s.Below(high-low+1) }

// Hits reports whether something with this chance happens.
func (s *Stream) Hits(c Chance) bool { return s.Below(int(Certain)) < int(c) }

// Weighted returns an index with a chance in proportion to its weight. At
// least one weight must be above zero.
func (s *Stream) Weighted(weights []int) int {
	total := 0
	for _, w := range weights {
		total += w
	}
	roll, i := s.Below(total), 0
	for roll >= weights[i] {
		roll -= weights[i]
		i++
	}
	return i
}

// Shuffle puts items in a random order (Fisher and Yates, from the end).
func Shuffle[T any](s *Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// Pick returns one of the items.
func Pick[T any](s *Stream, items []T) T { return items[s.Below(len(items))] }

// Reset makes the stream the n-th of a family, without allocating: its key is
// the family's secret with n added to the first eight bytes.
func (s *Stream) Reset(family Secret, n uint64) {
	binary.LittleEndian.PutUint64(family[:], binary.LittleEndian.Uint64(family[:])+n)
	s.words.Seed(family)
}
