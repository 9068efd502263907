package document

import (
	"strings"
	"testing"
)

func TestMailHTMLKeepsTextAsText(t *testing.T) {
	const typed = "<i>&"
	team := Team{Name: typed, Scorers: []string{typed}}
	page := MailHTML(Document{Title: typed, Subtitle: typed, Blocks: []Block{
		Facts{{typed, typed}}, Score{Home: team, Away: team, Remark: typed, Story: typed}, Paragraph(typed),
	}})
	if n := strings.Count(page, "&lt;i&gt;&amp;"); n != 12 || strings.Contains(page, typed) || strings.Contains(page, "var(") {
		t.Errorf("the text is escaped %d times, want 12, in\n%s", n, page)
	}
}
