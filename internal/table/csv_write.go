package table

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
)

// formula finds where a spreadsheet would begin one: at the start of a cell,
// or after a semicolon, at which some countries' settings part cells.
var formula = regexp.MustCompile(`(^|;)([ "]*[-=+@－＝＋＠])`)

// CSV writes the sheet for a spreadsheet to open: UTF-8 with the byte order
// mark that Excel needs, and an apostrophe before text that could be a formula.
func (s Sheet) CSV() ([]byte, error) {
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	w.UseCRLF = true
	width := len(s.widths())
	for _, row := range s.Rows {
		cells := make([]string, width)
		for i, text := range row.Cells {
			if cells[i] = text; !exactNumber.MatchString(text) {
				cells[i] = formula.ReplaceAllString(text, "$1'$2")
			}
		}
		if err := w.Write(cells); err != nil {
			return nil, err
		}
	}
	w.Flush()
	return out.Bytes(), w.Error()
}

// NewSheet returns a sheet that has only its header.
func NewSheet(name string, headings ...string) Sheet {
	s := Sheet{Name: name}
	s.Append(headings...)
	return s
}

// Numbers gives whole numbers as cells, after any that are text.
func Numbers(text []string, numbers ...int) []string {
	for _, n := range numbers {
		text = append(text, strconv.Itoa(n))
	}
	return text
}
