// Package rulefile reads and writes a game's numbers as TOML.
package rulefile

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"github.com/postmatch/postmatch/internal/limit"
)

// Kinds words each of a game's own Go types for someone who is writing a rules
// file, as in "rules.Money": "whole pounds".
type Kinds map[string]string

// WholeNumber is the wording for any kind of integer.
const WholeNumber = "a whole number"

var plainKinds = Kinds{"int": WholeNumber, "bool": "true or false", "string": "text in quotes"}

// Over lays a file over some rules, so that it needs only the keys that differ.
// An error names its line.
func Over[Rules any](r *Rules, file string, kinds Kinds) error {
	// The decoder's time grows with the square of the keys.
	if err := limit.RuleKeys.Check(countKeys(file)); err != nil {
		return err
	}
	err := toml.NewDecoder(strings.NewReader(strings.Map(plain, file))).DisallowUnknownFields().Decode(r)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		faults := make([]error, min(len(unknown.Errors), limit.Problems.Most))
		for i, e := range unknown.Errors[:len(faults)] {
			line, _ := e.Position()
			faults[i] = fmt.Errorf("line %d: the rules have no key %s; the default rules file lists them", line, strings.Join(e.Key(), "."))
		}
		if more := len(unknown.Errors) - len(faults); more > 0 {
			faults = append(faults, fmt.Errorf("and %s more", limit.Figure(more)))
		}
		return errors.Join(faults...)
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		return fmt.Errorf("line %d: %s", line, kinds.explain(strings.TrimPrefix(bad.Error(), "toml: ")))
	}
	if err != nil {
		return err
	}
	return checkSizes(reflect.ValueOf(r).Elem(), "")
}

// countKeys counts the marks that begin a value or a table, on the lines that are not comments.
func countKeys(file string) (n int) {
	for line := range strings.Lines(file) {
		if !strings.HasPrefix(strings.TrimSpace(line), "#") {
			n += strings.Count(line, "=") + strings.Count(line, "[")
		}
	}
	return n
}

// plain undoes what a word processor does to spaces and quotation marks.
func plain(r rune) rune {
	switch {
	case unicode.Is(unicode.Zs, r):
		return ' '
	case r == '“' || r == '”':
		return '"'
	}
	return r
}

// wrongKind is the decoder's complaint at a value of the wrong kind.
var wrongKind = regexp.MustCompile(`^cannot decode TOML .* (?:of type|into) (\S+)$`)

func (k Kinds) explain(complaint string) string {
	m := wrongKind.FindStringSubmatch(complaint)
	switch {
	case m == nil:
		return complaint
	case strings.HasPrefix(m[1], "[]"):
		return "this value must be " + List
	}
	return "this value must be " + cmp.Or(k[m[1]], plainKinds[m[1]], "a table of keys")
}

// List is the wording for any kind of list.
const List = "a list in square brackets"

// Write returns rules in full, without comments.
func Write[Rules any](r *Rules) string {
	data, err := toml.Marshal(r)
	if err != nil {
		panic(err) // every field of a game's rules is of a kind that TOML has
	}
	return string(data)
}
