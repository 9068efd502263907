package table

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var (
	player  = Column{Name: "Player", Also: []string{"name"}, Required: true}
	level   = Column{Name: "Level", Also: []string{"rating"}, Required: true}
	cash    = Column{Name: "Cash"}
	columns = []Column{player, level, cash}
)

func sheetOf(t *testing.T, text string) Sheet {
	t.Helper()
	book, err := Read([]byte(text))
	must(t, err)
	return book[0]
}

func TestTableFindsRecordsUnderEachHeader(t *testing.T) {
	found, fault := sheetOf(t, "Player\n\nName,LEVEL (1-20), player ,Cash (£k)\nx,7,Roe,5\nx,3\n"+
		"Rating,Name\n9,Doe\n16,Total\nChecked by me\n---,,-").Table(columns)
	if fault != nil {
		t.Fatal(fault)
	}
	var got []string
	for _, r := range found.Records {
		got = append(got, fmt.Sprintf("%d %s/%s/%s %t", r.Line, r.Get(player), r.Get(level), r.Get(cash), r.Aside()))
	}
	want := []string{"4 Roe/7/ false", "5 /3/ false", "7 Doe/9/ false", "8 Total/16/ true", "9 /Checked by me/ true"}
	if diff := cmp.Diff(want, got) + cmp.Diff([]string{"Name", "Cash (£k)"}, found.Unread); diff != "" {
		t.Error(diff)
	}
}

func TestTableSaysWhatTheHeaderLacks(t *testing.T) {
	for text, want := range map[string]string{
		"Roe,7":                     "0: no row names the columns",
		"Title\nPlayer,Skill,Cash":  "2: the header has no column for Level",
		"Player,Level,Player,Level": "1: the header has more than one column for Player and Level",
	} {
		_, fault := sheetOf(t, text).Table(columns)
		if fault == nil || !strings.HasPrefix(fmt.Sprintf("%d: %v", fault.Line, fault), want) {
			t.Errorf("%q: got %v, want %s", text, fault, want)
		}
	}
}
