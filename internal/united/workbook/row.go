package workbook

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/table"
)

// mostCount bounds the figures that the rules do not.
const mostCount = 9999

// row reads a record's cells. A cell that cannot be read is reported, and
// gives what a blank one would. The zero Record stands for a row left out.
type row struct {
	table.Record
	spot
	rd *reader
}

func (rd *reader) row(p *page, record table.Record) row { return row{record, p.at(record.Line), rd} }

// text takes a dash for a blank.
func (r row) text(c table.Column) string {
	text := r.Get(c)
	if strings.Trim(text, "-–—") == "" || strings.EqualFold(text, "n/a") {
		return ""
	}
	return text
}

func (r row) has(c table.Column) bool { return r.text(c) != "" }

func (r row) lacksRequired(f *form) bool {
	return slices.ContainsFunc(f.columns, func(c table.Column) bool { return c.Required && !r.has(c) })
}

// need reports a cell that must be filled and is not.
func (r row) need(c table.Column) bool {
	if !r.has(c) {
		r.fail("", c.Name+" is blank", "Fill it in, or take the row out.")
	}
	return r.has(c)
}

func (r row) skip() {
	r.warn("", fmt.Sprintf("%q is taken for a note or a total, and left out", strings.Join(r.Filled(), ", ")), "If it is more than that, fill in the rest of the row.")
}

// refuse reports a cell's value.
func (r row) refuse(c table.Column, remedy string) {
	r.fail("", fmt.Sprintf("%s cannot be %q", c.Name, r.text(c)), remedy)
}

// numberForm leaves out 1.000 and 1,000, which might be a thousand.
var numberForm = regexp.MustCompile(`^[-+]?\d+([.,](\d\d?|\d{4,})|([.,]\d+)?[eE][-+]?\d+)?$`)

// parseWhole reads 7, 7.0, 7,0 or 7.00E+00.
func parseWhole(text string) (int, bool) {
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || !numberForm.MatchString(text) || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
		return 0, false
	}
	return int(n), true
}

func (r row) number(c table.Column, low, high, blank int) int {
	if !r.has(c) {
		return blank
	}
	n, ok := parseWhole(r.text(c))
	if !ok || n < low || n > high {
		r.refuse(c, fmt.Sprintf("Write a whole number from %d to %d.", low, high))
		return blank
	}
	return n
}

func (r row) count(c table.Column) int { return r.number(c, 0, mostCount, 0) }

func (r row) flag(c table.Column) bool {
	switch strings.ToLower(r.text(c)) {
	case "yes", "y", "true", "1", "1.0", "x", "✓", "✔":
		return true
	case "", "no", "n", "false", "0", "0.0":
		return false
	}
	r.refuse(c, "Write yes or no.")
	return false
}

// parsed reads a cell with one of the rules' parsers, whose errors give the
// value and what to write.
func parsed[T any](r row, c table.Column, parse func(string) (T, error), blank T) T {
	if !r.has(c) {
		return blank
	}
	value, err := parse(r.text(c))
	if err != nil {
		message, remedy, _ := strings.Cut(err.Error(), ": write ")
		if remedy != "" {
			remedy = "Write " + remedy + "."
		}
		r.fail("", c.Name+": "+message, remedy)
		return blank
	}
	return value
}

// list parts a cell at its commas and semicolons.
func (r row) list(c table.Column) []string {
	var items []string
	for item := range strings.FieldsFuncSeq(r.text(c), func(mark rune) bool { return mark == ',' || mark == ';' }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
