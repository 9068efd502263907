package game

import "github.com/postmatch/postmatch/internal/table"

// Tabulator is an Edition that gives its season's tables and statistics so far.
type Tabulator interface {
	// Tables holds only what is public. Each sheet begins with its header, and
	// its name is a word to type. Names and columns may be added, never changed.
	Tables() table.Book
}
