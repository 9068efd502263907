package rules

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// DefaultFile is the commented rules file.
//
//go:embed default.toml
var DefaultFile string

// Default returns the rules of DefaultFile.
func Default() *Rules {
	r, err := Load()
	if err != nil {
		panic(err)
	}
	return r
}

// Load reads rules files over the default one, each needing only the keys
// that differ from those before it.
func Load(files ...string) (*Rules, error) {
	r := new(Rules)
	for _, file := range append([]string{DefaultFile}, files...) {
		traits, coaches := r.Traits, r.Coaches
		if err := toml.NewDecoder(strings.NewReader(file)).DisallowUnknownFields().Decode(r); err != nil {
			return nil, explain(err)
		}
		r.Traits, r.Coaches = keep(traits, r.Traits), keep(coaches, r.Coaches)
	}
	if err := r.validate(); err != nil {
		return nil, err
	}
	return r, nil
}

// keep restores the effects that an inline table left out, since a player or a
// club may have them.
func keep(earlier, later map[string]Effect) map[string]Effect {
	all := map[string]Effect{}
	maps.Copy(all, earlier)
	maps.Copy(all, later)
	return all
}

// wrongKind is the decoder's complaint at a value of the wrong kind.
var wrongKind = regexp.MustCompile(`^toml: cannot decode TOML .* (?:of type|into) (\S+)$`)

// kindOf words a Go type for someone who is writing a rules file.
func kindOf(goType string) string {
	switch goType {
	case "int":
		return "a whole number"
	case "rules.Money":
		return "whole pounds, such as 100_000"
	case "rules.Fraction", "rules.VPs":
		return "a number, such as 0.5"
	case "bool":
		return "true or false"
	case "string":
		return "text in quotes"
	}
	if strings.HasPrefix(goType, "[]") || goType == "rules.Positions" {
		return "a list in square brackets"
	}
	return "a table of keys"
}

func explain(err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		faults := make([]error, len(unknown.Errors))
		for i, e := range unknown.Errors {
			line, _ := e.Position()
			faults[i] = fmt.Errorf("line %d: the rules have no key %s; `postmatch rules united` lists them", line, strings.Join(e.Key(), "."))
		}
		return errors.Join(faults...)
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		if m := wrongKind.FindStringSubmatch(bad.Error()); m != nil {
			return fmt.Errorf("line %d: this value must be %s", line, kindOf(m[1]))
		}
		return fmt.Errorf("line %d: %s", line, strings.TrimPrefix(bad.Error(), "toml: "))
	}
	return err
}

// File writes the rules in full, without comments.
func (r *Rules) File() string {
	var b bytes.Buffer
	if err := toml.NewEncoder(&b).Encode(r); err != nil {
		panic(err) // every field is of a kind that TOML has
	}
	return b.String()
}

// MarshalText stores the rules as their file.
func (r *Stored) MarshalText() ([]byte, error) { return []byte(r.File()), nil }

// UnmarshalText reads what MarshalText wrote.
func (r *Stored) UnmarshalText(file []byte) (err error) {
	r.Rules, err = Load(string(file))
	return err
}

// Stored is a league's own copy of the rules, kept in JSON as one string.
type Stored struct{ *Rules }
