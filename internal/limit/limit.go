// Package limit states how much of each thing the program takes, whichever door
// it comes by. docs/limits.md lists the same figures.
package limit

import (
	"fmt"
	"io"
	"strconv"
	"unicode/utf8"
)

// Limit is the most that there may be of something.
type Limit struct {
	Most int
	// unit is what is counted, and scope what it is counted in.
	unit, scope string
}

// String is the figure, as in "64 KB" or "1,000 turns".
func (l Limit) String() string {
	if l.unit == inBytes {
		return Size(l.Most)
	}
	return Figure(l.Most) + " " + l.unit
}

// Size writes a whole number of kilobytes or megabytes.
func Size(bytes int) string {
	if bytes%mb == 0 {
		return Figure(bytes/mb) + " MB"
	}
	return Figure(bytes/kb) + " KB"
}

// Figure writes a count with commas between its thousands.
func Figure(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Figure(n/1000), n%1000)
}

// Error says which limit was passed.
type Error struct{ Limit Limit }

func (e Error) Error() string { return fmt.Sprintf("the limit is %s for %s", e.Limit, e.Limit.scope) }

// Check returns an Error if n is too many.
func (l Limit) Check(n int) error {
	if n > l.Most {
		return Error{l}
	}
	return nil
}

// CheckText is Check for a text's length, in bytes or characters as the limit has it.
func (l Limit) CheckText(text string) error {
	if l.unit == inBytes {
		return l.Check(len(text))
	}
	return l.Check(utf8.RuneCountInString(text))
}

// Read reads to the end, or stops with an Error one byte past the limit.
func (l Limit) Read(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(l.Most)+1))
	if err == nil {
		err = l.Check(len(data))
	}
	if err != nil {
		return nil, err
	}
	return data, nil
}
