package playbook

import "fmt"

// MarshalText writes the category's code.
func (c Category) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the category's code.
func (c *Category) UnmarshalText(code []byte) error { return unmarshal(c, code, ParseCategory) }

// ParseFront reads 4-3 or 3-4, with the dash or without.
func ParseFront(text string) (Front, bool) {
	front, ok := map[string]Front{"4-3": FourThree, "43": FourThree, "3-4": ThreeFour, "34": ThreeFour}[text]
	return front, ok
}

// MarshalText writes 4-3 or 3-4.
func (f Front) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads 4-3 or 3-4.
func (f *Front) UnmarshalText(text []byte) error { return unmarshal(f, text, ParseFront) }

func unmarshal[T any](target *T, code []byte, parse func(string) (T, bool)) error {
	value, ok := parse(string(code))
	if !ok {
		return fmt.Errorf("the playbook has no code %q", code)
	}
	*target = value
	return nil
}
