package roster

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/gameplan/playbook"
)

// Wish is one entry of a draft list: a number, a position, a category, or a
// position with a category, as in 12, QB, OPL or WR/OPL.
type Wish struct {
	// Number counts from 1 in the draft class. It is 0 in a wish for a type.
	Number                 int
	Position               Position
	Category               playbook.Category
	ByPosition, ByCategory bool
}

// ParseWish reads an entry, in either case.
func ParseWish(text string) (w Wish, ok bool) {
	if n, err := strconv.Atoi(text); err == nil {
		return Wish{Number: n}, n > 0
	}
	position, category, both := strings.Cut(text, "/")
	if !both {
		category = position
	}
	w.Position, w.ByPosition = ParsePosition(position)
	w.Category, w.ByCategory = playbook.ParseCategory(category)
	return w, w.ByPosition && w.ByCategory || !both && (w.ByPosition || w.ByCategory)
}

// Fits reports whether the wish is for the player with this number.
func (w Wish) Fits(number int, p *Player) bool {
	if w.Number > 0 {
		return w.Number == number
	}
	return (!w.ByPosition || p.Position == w.Position) && (!w.ByCategory || p.Strengths[w.Category] > 0)
}

func (w Wish) String() string {
	switch {
	case w.ByPosition && w.ByCategory:
		return w.Position.String() + "/" + w.Category.String()
	case w.ByPosition:
		return w.Position.String()
	case w.ByCategory:
		return w.Category.String()
	}
	return strconv.Itoa(w.Number)
}

// MarshalText writes the wish as a coach would.
func (w Wish) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (w *Wish) UnmarshalText(text []byte) error {
	var ok bool
	if *w, ok = ParseWish(string(text)); !ok {
		return fmt.Errorf("%q is no draft preference", text)
	}
	return nil
}
