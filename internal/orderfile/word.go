package orderfile

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/postmatch/postmatch/internal/limit"
)

// mostColumns is Word's own limit on a table.
const mostColumns = 63

var (
	errDamagedWord = errors.New("the Word file is damaged, or has a password: save it again as a plain .docx")

	// Word on the web numbers the part.
	wordBody = regexp.MustCompile(`^word/document\d*\.xml$`)
)

func isWordBody(file *zip.File) bool { return wordBody.MatchString(file.Name) }

// element is one of WordprocessingML (ECMA-376, part 1, section 17).
type element struct {
	XMLName  xml.Name
	Value    string    `xml:"val,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

// readWord reads the document as it would stand with every tracked change accepted.
func readWord(file *zip.File) (string, error) {
	if large, ok := errors.AsType[limit.Error](limit.CheckParts(file)); ok {
		return "", tooLarge(large)
	}
	r, err := file.Open()
	if err != nil {
		return "", errDamagedWord
	}
	defer func() { _ = r.Close() }()
	source, err := io.ReadAll(r)
	var root element
	if err != nil || xml.Unmarshal(source, &root) != nil {
		return "", errDamagedWord
	}
	if body := root.find("body"); body != nil && body.isForm() {
		return body.formText(), nil
	}
	var text strings.Builder
	root.write(&text)
	return text.String(), nil
}

func (e *element) write(text *strings.Builder) {
	switch e.XMLName.Local {
	case "del", "moveFrom", "pPr", "Fallback":
	case "t":
		text.WriteString(e.Text)
	case "tab":
		text.WriteString("\t")
	case "br", "cr":
		text.WriteString("\n")
	case "noBreakHyphen":
		text.WriteString("-")
	case "r":
		if !e.has("rPr", "strike") && !e.has("rPr", "dstrike") && !e.has("rPr", "vanish") {
			e.writeChildren(text)
		}
	case "sdt":
		if !e.has("sdtPr", "showingPlcHdr") {
			e.writeChildren(text)
		} else if e.find("sdtContent", "p") != nil {
			text.WriteString("\n")
		}
	case "p":
		e.writeChildren(text)
		if !e.has("pPr", "rPr", "del") && !e.has("pPr", "rPr", "moveFrom") {
			text.WriteString("\n")
		}
	case "tr":
		if !e.has("trPr", "del") {
			text.WriteString(Row(e.cells()) + "\n")
		}
	default:
		e.writeChildren(text)
	}
}

func (e *element) writeChildren(text *strings.Builder) {
	for i := range e.Children {
		e.Children[i].write(text)
	}
}

// cells has an empty cell for each further column that a merged one spans.
func (e *element) cells() []string {
	var cells []string
	for _, child := range e.Children {
		if child.XMLName.Local != "tc" {
			cells = append(cells, child.cells()...)
			continue
		}
		var text strings.Builder
		child.writeChildren(&text)
		cells = append(cells, text.String())
		if span := child.find("tcPr", "gridSpan"); span != nil {
			n, _ := strconv.Atoi(span.Value)
			cells = append(cells, make([]string, min(max(n, 1), mostColumns)-1)...)
		}
	}
	return cells
}

func (e *element) find(path ...string) *element {
	if len(path) == 0 {
		return e
	}
	for i := range e.Children {
		if child := &e.Children[i]; child.XMLName.Local == path[0] {
			return child.find(path[1:]...)
		}
	}
	return nil
}

// has reports whether a property is there and not switched off.
func (e *element) has(path ...string) bool {
	p := e.find(path...)
	return p != nil && p.Value != "0" && p.Value != "false" && p.Value != "off"
}
