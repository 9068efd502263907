package site

import "github.com/postmatch/postmatch/internal/game"

// FieldKind is the control that a field is asked with.
type FieldKind string

// The kinds of field.
const (
	FileField   FieldKind = "file"
	TickField   FieldKind = "tick"
	ChoiceField FieldKind = "choice"
)

// Field is one of a game's questions to whoever founds a league.
type Field struct {
	Kind              FieldKind
	Name, Label, Help string
	// Choices are those of a ChoiceField, the default first.
	Choices []string
	// Accept lists the extensions of a FileField, as in ".csv,.xlsx".
	Accept string
}

// Founding is the form that founds a league, as it was sent. Read the game's
// own fields with FormValue and Upload.
type Founding struct {
	*Request
	// Rules holds the keys that differ from the defaults.
	Rules string
	// Problems is for the game to fill with the errors and warnings of its files.
	Problems game.Problems
}
