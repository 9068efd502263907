package table

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// The limits are far above any league's needs, and keep a small file from
// filling the memory.
const (
	mostUnzipped = 64 << 20
	mostCells    = 4 << 20
)

// storedFloat is a number as a workbook may store it: 7.0000000000000009, 5E5.
var storedFloat = regexp.MustCompile(`^-?(\d+\.\d{10,}|\d+(\.\d+)?[eE][-+]?\d+)$`)

func readXLSX(data []byte) (Book, error) {
	// With the two limits equal, excelize spills nothing to temporary files.
	f, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: mostUnzipped, UnzipXMLSizeLimit: mostUnzipped})
	if err != nil {
		return nil, fmt.Errorf("the workbook cannot be opened: %w", err)
	}
	defer func() { _ = f.Close() }()
	var book Book
	room := mostCells
	for _, name := range f.GetSheetList() {
		if visible, err := f.GetSheetVisible(name); err == nil && !visible {
			continue
		}
		sheet, err := readSheet(f, name, &room)
		if err != nil {
			return nil, fmt.Errorf("sheet %q cannot be read: %w", name, err)
		}
		book = append(book, sheet)
	}
	if room == mostCells {
		return nil, errors.New("the workbook has nothing on any visible sheet")
	}
	return book, nil
}

// readSheet takes its cells out of the room that is left.
func readSheet(f *excelize.File, name string, room *int) (Sheet, error) {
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
		if *room -= len(cells); *room < 0 {
			return sheet, errors.New("it has millions of cells; copy the part in use to a new workbook")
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
