package table

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// The widths of a column, in characters. Longer text wraps.
const (
	narrowest = 6
	widest    = 90
)

// exactNumber is text that a spreadsheet would give back unchanged as a number.
var exactNumber = regexp.MustCompile(`^(0|-?[1-9]\d{0,12}|-?(0|[1-9]\d{0,8})\.\d{0,5}[1-9])$`)

// XLSX writes the book with each sheet's first row as a bold, frozen header.
// Numbers are stored as numbers and all else as text, never as a formula.
func (b Book) XLSX() ([]byte, error) {
	f := excelize.NewFile()
	defer func() { _ = f.Close() }()
	bold, err := f.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	if err != nil {
		return nil, err
	}
	wrapped, err := f.NewStyle(&excelize.Style{Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"}})
	if err != nil {
		return nil, err
	}
	w := writer{file: f, bold: bold, wrapped: wrapped}
	for i, sheet := range b {
		sheet.Name = cmp.Or(sheet.Name, fmt.Sprintf("Sheet%d", i+1))
		if i == 0 {
			err = f.SetSheetName(f.GetSheetName(0), sheet.Name)
		} else {
			_, err = f.NewSheet(sheet.Name)
		}
		if err == nil {
			err = w.fill(sheet)
		}
		if err != nil {
			return nil, fmt.Errorf("writing sheet %q: %w", sheet.Name, err)
		}
	}
	buffer, err := f.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return buffer.Bytes(), nil
}

type writer struct {
	file          *excelize.File
	bold, wrapped int
}

func (w writer) fill(sheet Sheet) error {
	if len(sheet.Rows) == 0 {
		return nil
	}
	for i, width := range sheet.widths() {
		if err := w.size(sheet.Name, i+1, width); err != nil {
			return err
		}
	}
	for _, row := range sheet.Rows {
		for i, text := range row.Cells {
			if err := w.set(sheet.Name, i+1, row.Line, text); err != nil {
				return err
			}
		}
	}
	header := sheet.Rows[0].Line
	if err := w.file.SetRowStyle(sheet.Name, header, header, w.bold); err != nil {
		return err
	}
	return w.file.SetPanes(sheet.Name, &excelize.Panes{
		Freeze: true, YSplit: header, TopLeftCell: fmt.Sprintf("A%d", header+1), ActivePane: "bottomLeft",
	})
}

func (w writer) size(sheet string, column, width int) error {
	name, err := excelize.ColumnNumberToName(column)
	if err != nil {
		return err
	}
	if width > widest {
		if err := w.file.SetColStyle(sheet, name, w.wrapped); err != nil {
			return err
		}
	}
	return w.file.SetColWidth(sheet, name, name, float64(min(width, widest)+2))
}

func (w writer) set(sheet string, column, line int, text string) error {
	cell, err := excelize.CoordinatesToCellName(column, line)
	switch {
	case err != nil || text == "":
		return err
	case exactNumber.MatchString(text):
		n, _ := strconv.ParseFloat(text, 64)
		return w.file.SetCellFloat(sheet, cell, n, -1, 64)
	}
	return w.file.SetCellStr(sheet, cell, text)
}

// widths holds the length of each column's longest cell.
func (s Sheet) widths() []int {
	var widths []int
	for _, row := range s.Rows {
		for i, text := range row.Cells {
			if i == len(widths) {
				widths = append(widths, narrowest)
			}
			widths[i] = max(widths[i], utf8.RuneCountInString(text))
		}
	}
	return widths
}
