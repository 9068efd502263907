package document

import (
	"strings"
	"testing"
)

func mustHTML(t *testing.T, d Document) string {
	t.Helper()
	page, err := HTML(d)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func TestHTMLEscapesEveryString(t *testing.T) {
	asked := 0
	page := mustHTML(t, everyBlock(func() string { asked++; return "<script x=\"'&\x1b>" }))
	if strings.Contains(page, "<script") || strings.Contains(page, "\x1b") {
		t.Errorf("a user's text became markup:\n%s", page)
	}
	inHead := 2 // title and subtitle
	if got := strings.Count(page, "&lt;script x=&#34;&#39;&amp;&gt;"); got != asked+inHead {
		t.Errorf("the page has %d of %d strings", got, asked+inHead)
	}
}

func TestHTMLLoadsNothing(t *testing.T) {
	page := mustHTML(t, sampleReport())
	for _, banned := range []string{"src=", "<link", "url(", "@import", "://", "ZgotmplZ"} {
		if strings.Contains(page, banned) {
			t.Errorf("the page has %q", banned)
		}
	}
}

func TestHTMLMarkup(t *testing.T) {
	rows := []Row{{Cells: []string{"1", "2"}, Marked: true, RuleAbove: true}}
	for name, tc := range map[string]struct {
		blocks        []Block
		want, notWant string
	}{
		"contents on a long page": {[]Block{Section("a"), Section("b"), Section("c"), Section("d")}, `<a href="#section-4">d</a>`, "<ul"},
		"none on a short one":     {[]Block{Section("a")}, `<h2 id="section-1">a</h2>`, "<nav"},
		"empty blocks":            {[]Block{List{}, Facts{}, Table{Columns: []Column{{Title: "a"}}}}, "<main>\n</main>", "<table"},
		"a table without titles": {
			[]Block{Table{Columns: []Column{{Numeric: true}, {Minor: true}}, Rows: rows}},
			`<tr class="marked rule"><td class="num">1</td><td class="minor">2</td></tr>`, "<thead",
		},
	} {
		t.Run(name, func(t *testing.T) {
			page := mustHTML(t, Document{Blocks: tc.blocks})
			if !strings.Contains(page, tc.want) || strings.Contains(page, tc.notWant) {
				t.Errorf("want %q and no %q in\n%s", tc.want, tc.notWant, page)
			}
		})
	}
}
