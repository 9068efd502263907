package table

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"github.com/postmatch/postmatch/internal/limit"
)

// tally is what a workbook has come to so far. A few bytes can stand for a
// million blank rows, or for one long text in every cell.
type tally struct{ rows, cells, text int }

func (t *tally) add(cells []string) error {
	before := t.text
	for _, cell := range cells {
		t.text += len(cell)
	}
	if t.text > before {
		t.rows++
	}
	t.cells += max(1, len(cells))
	return cmp.Or(limit.Rows.Check(t.rows), limit.Cells.Check(t.cells), limit.Unpacked.Check(t.text))
}

// storedFloat is a number as a workbook may store it: 7.0000000000000009, 5E5.
var storedFloat = regexp.MustCompile(`^-?(\d+\.\d{10,}|\d+(\.\d+)?[eE][-+]?\d+)$`)

func readXLSX(data []byte) (Book, error) {
	// With the two limits equal, excelize spills nothing to temporary files.
	most := int64(limit.Unpacked.Most)
	f, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: most, UnzipXMLSizeLimit: most})
	if err != nil {
		return nil, fmt.Errorf("the workbook cannot be opened: %w", err)
	}
	defer func() { _ = f.Close() }()
	// Any number of sheets may point to one part, which is then parsed for each.
	sheets := len(f.GetSheetList())
	if err := cmp.Or(limit.Sheets.Check(sheets), limit.SheetWork.Check(sheets*largestPart(f))); err != nil {
		return nil, err
	}
	var book Book
	var read tally
	for _, name := range f.GetSheetList() {
		if visible, err := f.GetSheetVisible(name); err == nil && !visible {
			continue
		}
		sheet, err := readSheet(f, name, &read)
		if err != nil {
			return nil, fmt.Errorf("sheet %q cannot be read: %w", name, err)
		}
		book = append(book, sheet)
	}
	if read.rows == 0 {
		return nil, errors.New("the workbook has nothing on any visible sheet")
	}
	return book, nil
}

// largestPart leaves out pictures, which are never parsed.
func largestPart(f *excelize.File) (size int) {
	for _, part := range f.Pkg.Range {
		if data, ok := part.([]byte); ok && utf8.Valid(data) {
			size = max(size, len(data))
		}
	}
	return size
}

func readSheet(f *excelize.File, name string, read *tally) (Sheet, error) {
	sheet := Sheet{Name: name}
	rows, err := f.Rows(name)
	if err != nil {
		return sheet, err
	}
	defer func() { _ = rows.Close() }()
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return sheet, err
		}
		if err := read.add(cells); err != nil {
			return sheet, err
		}
		for i, cell := range cells {
			cells[i] = plainNumber(cell)
		}
		sheet.put(line, cells)
	}
	return sheet, rows.Error()
}

// plainNumber rounds a stored number to the 15 digits that a spreadsheet keeps.
func plainNumber(cell string) string {
	if !storedFloat.MatchString(cell) {
		return cell
	}
	n, err := strconv.ParseFloat(cell, 64)
	if err != nil {
		return cell
	}
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 15, 64), 64)
	return strconv.FormatFloat(n, 'f', -1, 64)
}
