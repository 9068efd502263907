package workbook

import (
	"os"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/table"
)

func TestManualNamesEverySheetAndColumn(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/united/importing.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range forms {
		for _, name := range append(table.Headings(f.columns), f.name) {
			if !strings.Contains(string(manual), name) {
				t.Errorf("the manual does not mention %q of sheet %s", name, f.name)
			}
		}
	}
}
