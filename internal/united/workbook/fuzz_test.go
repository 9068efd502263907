package workbook

import (
	"slices"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/table"
)

// The fuzzer types over some cells of a running league's workbook, the squads
// among them. A book that is accepted must play to the end of its season.
func FuzzWorkbook(f *testing.F) {
	l := invented(4, 4)
	for range 7 {
		play(l)
	}
	original := Write(l)
	for i, sheet := range original {
		if len(sheet.Rows) > 1 {
			f.Add(uint8(i), uint8(1), uint8(0), strings.Join(sheet.Rows[1].Cells, "|"))
		}
	}
	f.Fuzz(func(t *testing.T, sheet, row, column uint8, typed string) {
		book := slices.Clone(original)
		changed := &book[int(sheet)%len(book)]
		rows := changed.Rows
		*changed = table.Sheet{Name: changed.Name}
		for i, r := range rows {
			cells := slices.Clone(r.Cells)
			if i == int(row)%len(rows) {
				copy(cells[int(column)%len(cells):], strings.Split(strings.ToValidUTF8(typed, ""), "|"))
			}
			changed.Append(cells...)
		}
		read, problems := Read(book, l.Rules.Rules, secret)
		if (read == nil) != (problems.Errors() > 0) {
			t.Fatalf("accepted is %t, with:\n%s", read != nil, problems.In(""))
		}
		if read != nil {
			playOut(t, read)
		}
	})
}
