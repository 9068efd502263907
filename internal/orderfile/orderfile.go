// Package orderfile turns a file of orders into text, whatever wrote it.
package orderfile

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/limit"
	"github.com/postmatch/postmatch/internal/names"
	"github.com/postmatch/postmatch/internal/table"
	"github.com/postmatch/postmatch/internal/textfile"
)

// unreadable lists the other files that orders get saved as.
var unreadable = map[string]string{
	".doc": "an old Word file", ".odt": "an OpenDocument file", ".pages": "an Apple Pages file",
	".rtf": "a rich text document", ".pdf": "a PDF",
}

// Text reads a text, Word, xlsx or CSV file. A spreadsheet's row or a Word
// paragraph is a line. Its errors are worded for the user.
func Text(name string, data []byte) (string, error) {
	text, err := read(strings.ToLower(path.Ext(name)), data)
	if err := limit.Orders.CheckText(text); err != nil {
		return "", tooLarge(err)
	}
	return text, err
}

func tooLarge(err error) error { return fmt.Errorf("%w: send the orders by themselves", err) }

func read(extension string, data []byte) (string, error) {
	if kind, ok := unreadable[extension]; ok {
		return "", fmt.Errorf("this is %s, which cannot be read: save it as plain text or as Word's .docx", kind)
	}
	if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
		if i := slices.IndexFunc(archive.File, isWordBody); i >= 0 {
			return readWord(archive.File[i])
		}
	}
	switch {
	case extension == ".docx":
		return "", errDamagedWord
	case table.IsSpreadsheet(extension, data):
		return readBook(data)
	}
	return textfile.Decode(data)
}

// sides are the names of sheets that stand for a heading.
var sides = []string{"offence", "offense", "defence", "defense"}

// readBook keeps the first sheet's rows on the lines of their own numbers.
func readBook(data []byte) (string, error) {
	book, err := table.Read(data)
	var lines []string
	for _, sheet := range book {
		top := len(lines)
		if slices.Contains(sides, names.Key(sheet.Name)) {
			lines = append(lines, sheet.Name)
		}
		margin := leftMargin(sheet)
		for _, row := range sheet.Rows {
			if err := limit.Orders.Check(top + row.Line); err != nil { // each line takes a byte
				return "", tooLarge(err)
			}
			for len(lines) < top+row.Line-1 {
				lines = append(lines, "")
			}
			lines = append(lines, Row(row.Cells[margin:]))
		}
	}
	return strings.Join(append(lines, ""), "\n"), err
}

// leftMargin counts the columns that are empty all the way down.
func leftMargin(sheet table.Sheet) int {
	margin := math.MaxInt
	for _, row := range sheet.Rows {
		margin = min(margin, slices.IndexFunc(row.Cells, filled))
	}
	return margin
}
