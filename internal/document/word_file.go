package document

import (
	"archive/zip"
	"bytes"
	_ "embed" // the fixed parts
	"encoding/xml"
	"io"
	"strings"
	"sync"
	"text/template"

	"github.com/gomutex/godocx/docx"
	"github.com/gomutex/godocx/packager"
	"github.com/gomutex/godocx/wml/ctypes"
	"github.com/gomutex/godocx/wml/stypes"
)

var (
	//go:embed word_parts.xml
	wordPartsSource string

	wordParts = sync.OnceValue(func() *template.Template {
		return template.Must(template.New("").Parse(wordPartsSource))
	})
)

// newWordFile returns empty A4 pages with our styles and footer. godocx's own
// blank file has neither, and nearly a megabyte of styles to parse.
func newWordFile(p paper) (*docx.RootDoc, error) {
	blank, err := blankWordFile(p.footer())
	if err != nil {
		return nil, err
	}
	file, err := packager.Unpack(&blank)
	if err != nil {
		return nil, err
	}
	file.DocStyles.Attr = nil
	for _, s := range styles {
		file.DocStyles.StyleList = append(file.DocStyles.StyleList, s.forWord())
	}
	file.Document.Body.SectPr = &ctypes.SectionProp{
		FooterReference: &ctypes.FooterReference{Type: stypes.HdrFtrDefault, ID: "footer"},
		PageSize:        &ctypes.PageSize{Width: new(uint64(twips(pageWidth))), Height: new(uint64(twips(pageHeight)))},
		PageMargin: &ctypes.PageMargin{
			Top: new(twips(topMargin)), Bottom: new(twips(bottomMargin)), Left: new(twips(sideMargin)), Right: new(twips(sideMargin)),
			Header: new(twips(topMargin / 2)), Footer: new(twips(bottomMargin / 2)), Gutter: new(0),
		},
	}
	return file, nil
}

func blankWordFile(footer string) ([]byte, error) {
	var escaped strings.Builder
	if err := xml.EscapeText(&escaped, []byte(footer)); err != nil {
		return nil, err
	}
	values := struct {
		Namespace, Footer string
		LineWidth         int
		Related           []string
	}{
		`xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"`, escaped.String(),
		twips(lineWidth), []string{"styles", "settings", "numbering", "footer"},
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, part := range wordParts().Templates() {
		if part.Name() == "" {
			continue
		}
		w, err := archive.CreateHeader(&zip.FileHeader{Name: part.Name()})
		if err == nil {
			_, err = io.WriteString(w, xml.Header)
		}
		if err == nil {
			err = part.Execute(w, values)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
