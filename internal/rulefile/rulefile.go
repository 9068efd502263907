// Package rulefile reads and writes a game's numbers as TOML.
package rulefile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Read lays each file over those before it, so that a later one needs only the
// keys that differ. An error names its line.
func Read[Rules any](files ...string) (*Rules, error) {
	r := new(Rules)
	for _, file := range files {
		if err := toml.NewDecoder(strings.NewReader(file)).DisallowUnknownFields().Decode(r); err != nil {
			return nil, explain(err)
		}
	}
	return r, nil
}

func explain(err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		faults := make([]error, len(unknown.Errors))
		for i, e := range unknown.Errors {
			line, _ := e.Position()
			faults[i] = fmt.Errorf(`line %d: the rules have no key %s; "postmatch rules" lists them`, line, strings.Join(e.Key(), "."))
		}
		return errors.Join(faults...)
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		return fmt.Errorf("line %d: %s", line, strings.TrimPrefix(bad.Error(), "toml: "))
	}
	return err
}

// Write returns rules in full, without comments.
func Write[Rules any](r *Rules) string {
	data, err := toml.Marshal(r)
	if err != nil {
		panic(err) // every field of a game's rules is of a kind that TOML has
	}
	return string(data)
}
