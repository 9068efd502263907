package table

import (
	"strings"
	"testing"
)

func TestCSVHoldsNoFormula(t *testing.T) {
	for cell, want := range map[string]string{
		"=1+1":          "'=1+1",
		"+SUM(A1)":      "'+SUM(A1)",
		"-2+3":          "'-2+3",
		"@A1":           "'@A1",
		"\t\r =A1":      "'=A1",
		"＝A1":           "'＝A1",
		"Ash;=A1":       "Ash;'=A1",
		`Ash;"=A1`:      `"Ash;'""=A1"`,
		"Ash\n=A1":      "Ash =A1",
		`Ash",=A1`:      `"Ash"",=A1"`,
		"-3":            "-3",
		"-0.5":          "-0.5",
		"Saint-Étienne": "Saint-Étienne",
	} {
		sheet := NewSheet("clubs", "club", "note")
		sheet.Append(cell)
		file, err := sheet.CSV()
		if got, _ := strings.CutPrefix(string(file), "\ufeffclub,note\r\n"); err != nil || got != want+",\r\n" {
			t.Errorf("%q became %q, %v", cell, got, err)
		}
	}
}
