package document

import (
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"github.com/rivo/uniseg"
	"pgregory.net/rapid"
)

func TestTextBlocks(t *testing.T) {
	long := strings.Repeat("word ", 16) + "end"
	for name, tc := range map[string]struct {
		blocks []Block
		want   string
	}{
		"empty blocks leave no gap": {
			[]Block{Paragraph("a"), List{}, Table{Columns: []Column{{Title: "x"}}}, Facts{}, Paragraph(""), Notice("b")},
			"a\n\n!! b\n",
		},
		"a heading sits on its block": {
			[]Block{Section("News"), Heading("Bans"), List{"one", "two"}},
			"NEWS\n====\n\nBans\n----\n- one\n- two\n",
		},
		"facts line up": {
			[]Block{Facts{{"Cash", "£5"}, {"Division", "2"}}},
			"Cash:     £5\nDivision: 2\n",
		},
		"a quote keeps its paragraphs": {
			[]Block{Quote{"Up.\n\nDown.", "Ann"}},
			"  | Up.\n  |\n  | Down.\n  -- Ann\n",
		},
		"verbatim keeps its spacing and wraps with an indent": {
			[]Block{Verbatim("  a   b\n\n" + long + "\n# " + long + "\n")},
			"  a   b\n\n" + long[:69] + "\n    word word end\n# " + long[:69] + "\n# word word end\n",
		},
		"a listing is never wrapped": {
			[]Block{Listing{"  a", long + "\x1b"}},
			"  a\n" + long + "\n",
		},
		"a table": {
			[]Block{Table{
				Columns: []Column{{Title: "Club"}, {Title: "Pts", Numeric: true}},
				Rows:    []Row{{Cells: []string{"東京", "12"}, Marked: true}, {Cells: []string{"Peñarol", "3"}, RuleAbove: true}},
			}},
			"Club     Pts\n------------\n東京      12 <\n------------\nPeñarol    3\n",
		},
		"a table without titles wraps its widest column": {
			[]Block{Table{Columns: []Column{{}, {}}, Rows: []Row{{Cells: []string{"GK", long}}, {Cells: []string{"SW"}}}}},
			"GK  " + long[:64] + "\n    word word word end\nSW\n",
		},
		"a score": {
			[]Block{Score{
				Home:   Team{"Ashby", 3, []string{"Weber 12, 67", "Shah 80"}},
				Away:   Team{"Brindle", 1, []string{"Cole 5"}},
				Remark: "after extra time", Story: "A fine game.",
			}},
			"                          Ashby  3 - 1  Brindle\n" +
				"          Weber 12, 67; Shah 80         Cole 5\n" +
				"                           (after extra time)\n" +
				"  A fine game.\n",
		},
		"control characters": {
			[]Block{Paragraph("a\x1b[2J\u009b\u202eb\tc\r\nd")},
			"a[2Jb c d\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(tc.want, TextBlocks(tc.blocks)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestTextKeepsEveryCellOfATableTooWideForAGrid(t *testing.T) {
	var table Table
	var cells []string
	for _, digit := range "12345678" {
		table.Columns = append(table.Columns, Column{Title: "N", Numeric: true})
		cells = append(cells, strings.Repeat(string(digit), 12))
	}
	table.Add(cells...)
	text := TextBlocks([]Block{table})
	for _, cell := range cells {
		if !strings.Contains(text, "N: "+cell+"\n") {
			t.Errorf("%s is missing from\n%s", cell, text)
		}
	}
}

func TestWidthAgreesWithUniseg(t *testing.T) {
	for r := rune(' '); r < firstCombiningMark+16; r++ {
		if text := Printable("a" + string(r)); width(text) != uniseg.StringWidth(text) {
			t.Errorf("width(%q) = %d, want %d", text, width(text), uniseg.StringWidth(text))
		}
	}
}

func TestTextFitsWhateverTheWords(t *testing.T) {
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		" ", "   ", "\n", "# ", "word ", "\x1b", "\xff", "👩‍👩‍👧", "e\u0301", strings.Repeat("x", 90), strings.Repeat("東", 50),
	}))
	rapid.Check(t, func(t *rapid.T) {
		text := Text(everyBlock(func() string {
			return strings.Join(rapid.SliceOfN(piece, 0, 5).Draw(t, "text"), "")
		}))
		for line := range strings.SplitSeq(text, "\n") {
			if uniseg.StringWidth(line) > textWidth || strings.ContainsFunc(line, unicode.IsControl) {
				t.Fatalf("bad line %q", line)
			}
		}
	})
}

func TestWrapLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("ab é東"))).Draw(t, "text")
		lines := wrap(text, rapid.IntRange(2, 12).Draw(t, "limit"))
		got, want := strings.ReplaceAll(strings.Join(lines, ""), " ", ""), strings.ReplaceAll(text, " ", "")
		if got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
