package rules

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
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
		if err := toml.NewDecoder(strings.NewReader(file)).DisallowUnknownFields().Decode(r); err != nil {
			return nil, explain(err)
		}
	}
	return r, r.validate()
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
