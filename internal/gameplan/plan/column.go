package plan

// Column is one of the four ranges in a situation's header (2.1).
type Column uint8

// The columns, in the order of the form.
const (
	Score Column = iota
	ToDown
	ToLine
	Time
	// Columns is how many there are. Range over it to visit each.
	Columns
)

var columns = [Columns]struct {
	name, rule string
	limits     Span
	codes      []Code
}{
	{"score", "2.13", Span{-MostScore, MostScore}, nil},
	{"yards to down", "2.14", Span{1, MostYards}, []Code{SY, LY, FG}},
	{"yards to line", "2.15", Span{1, MostYards}, []Code{SY, LY, FG}},
	{"time gone", "2.16", Span{0, LastMinute + 1}, []Code{HT}},
}

func (c Column) String() string { return columns[c].name }

// Rule is the number of the column's rule.
func (c Column) Rule() string { return columns[c].rule }

// Limits holds the numbers that may be written in the column.
func (c Column) Limits() Span { return columns[c].limits }

// Codes lists the codes that may be written in the column.
func (c Column) Codes() []Code { return columns[c].codes }

// Widest is the range that fits every state.
func (c Column) Widest() Range { return Range{Bound{N: c.Limits().From}, Bound{N: c.Limits().To}} }

// Range returns the situation's range in a column.
func (s *Situation) Range(c Column) *Range {
	return [...]*Range{&s.Score, &s.ToDown, &s.ToLine, &s.Time}[c]
}

// Span returns the box's span in a column.
func (b Box) Span(c Column) Span { return [...]Span{b.Score, b.ToGo, b.ToLine, b.Minute}[c] }

// At returns the number that a column is tested against.
func (s State) At(c Column) int { return [...]int{s.Score, s.ToGo, s.ToLine, s.Minute}[c] }
