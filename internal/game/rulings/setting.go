package rulings

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Setting is the right-hand side of a KEY=VALUE argument.
type Setting struct {
	Value string
	// sign is +1 for += and -1 for -=.
	sign int
}

// Keys holds the way to set each figure of a T.
type Keys[T any] map[string]func(*T, Setting) error

// String lists the keys.
func (k Keys[T]) String() string { return strings.Join(slices.Sorted(maps.Keys(k)), ", ") }

var settingForm = regexp.MustCompile(`^\s*(\w+(?:-\w+)*)\s*([-+]?)=\s*(.*?)\s*$`)

// Set applies each argument to the target, and stops at the first bad one.
func (k Keys[T]) Set(target *T, args []string) error {
	for _, arg := range args {
		m := settingForm.FindStringSubmatch(arg)
		if m == nil {
			return fmt.Errorf("%q is not of the form KEY=VALUE; put a value with spaces in quotes", arg)
		}
		key := strings.ToLower(m[1])
		set, ok := k[key]
		if !ok {
			return fmt.Errorf("there is no key %q: the keys are %s", key, k)
		}
		if err := set(target, Setting{m[3], map[string]int{"+": 1, "-": -1}[m[2]]}); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
	}
	return nil
}

// Figure sets or changes a number, within bounds.
func Figure[T ~int | ~int64](target *T, s Setting, parse func(string) (T, error), low, high T) error {
	n, err := parse(s.Value)
	if err != nil {
		return err
	}
	if s.sign != 0 {
		n = *target + T(s.sign)*n
	}
	if n < low || n > high {
		return fmt.Errorf("it must be from %v to %v, not %v", low, high, n)
	}
	*target = n
	return nil
}

// Whole reads a whole number.
func Whole[T ~int](text string) (T, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number", text)
	}
	return T(n), nil
}

// MostCount bounds the figures that no rule does.
const MostCount = 999

// Count sets or changes a number from 0 to MostCount.
func Count[T ~int](target *T, s Setting) error { return Figure(target, s, Whole[T], 0, MostCount) }

// Word sets something that cannot be added to.
func Word[T any](target *T, s Setting, parse func(string) (T, error)) error {
	if s.sign != 0 {
		return errors.New("it can be set only with =")
	}
	value, err := parse(s.Value)
	if err == nil {
		*target = value
	}
	return err
}

// YesNo reads yes or no.
func YesNo(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "yes", "true":
		return true, nil
	case "no", "false":
		return false, nil
	}
	return false, fmt.Errorf("write yes or no, not %q", text)
}
