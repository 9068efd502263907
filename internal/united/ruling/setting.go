package ruling

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/united/rules"
)

// setting is one KEY=VALUE argument. Its sign is +1 for += and -1 for -=.
type setting struct {
	key, value string
	sign       int
	rules      *rules.Rules
}

// keys holds the way to set each figure of a T.
type keys[T any] map[string]func(*T, setting) error

func keyList[T any](k keys[T]) string { return strings.Join(slices.Sorted(maps.Keys(k)), ", ") }

var settingForm = regexp.MustCompile(`^\s*(\w+(?:-\w+)*)\s*([-+]?)=\s*(.*?)\s*$`)

func (k keys[T]) set(target *T, r *rules.Rules, args []string) error {
	for _, arg := range args {
		m := settingForm.FindStringSubmatch(arg)
		if m == nil {
			return fmt.Errorf("%q is not of the form KEY=VALUE; put a value with spaces in quotes", arg)
		}
		s := setting{key: strings.ToLower(m[1]), value: m[3], sign: map[string]int{"+": 1, "-": -1}[m[2]], rules: r}
		set, ok := k[s.key]
		if !ok {
			return fmt.Errorf("there is no key %q: the keys are %s", s.key, keyList(k))
		}
		if err := set(target, s); err != nil {
			return fmt.Errorf("%s: %w", s.key, err)
		}
	}
	return nil
}

// figure sets or changes a number, within bounds.
func figure[T ~int | ~int64](target *T, s setting, parse func(string) (T, error), low, high T) error {
	n, err := parse(s.value)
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

func whole(text string) (int, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number", text)
	}
	return int(n), nil
}

// mostCount bounds the figures that no rule does.
const mostCount = 999

func count(target *int, s setting) error { return figure(target, s, whole, 0, mostCount) }

// word sets something that cannot be added to.
func word[T any](target *T, s setting, parse func(string) (T, error)) error {
	if s.sign != 0 {
		return errors.New("it can be set only with =")
	}
	value, err := parse(s.value)
	if err == nil {
		*target = value
	}
	return err
}

func yesNo(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "yes", "true":
		return true, nil
	case "no", "false":
		return false, nil
	}
	return false, fmt.Errorf("write yes or no, not %q", text)
}

func isNone(text string) bool { return text == "" || strings.EqualFold(text, "none") }

// oneOf returns the entry of the rules that a typed name means.
func oneOf(kind, typed string, all []string) (string, error) {
	i, unclear := names.Resolve(kind, typed, all)
	if unclear != nil {
		return "", fmt.Errorf("%s; the rules have %s", unclear.Message, strings.Join(all, ", "))
	}
	return all[i], nil
}
