package archive

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"io"

	"github.com/postmatch/postmatch/internal/limit"
)

// Writer writes an export. It refuses to write one too large to be read.
type Writer struct {
	zip        *gzip.Writer
	rows, size int
}

// NewWriter begins an export.
func NewWriter(to io.Writer, h Header) (*Writer, error) {
	w := &Writer{zip: gzip.NewWriter(to)}
	return w, w.line(json.Marshal(struct {
		signature
		Header
	}{signature{format, Version}, h}))
}

// Write adds a row.
func (w *Writer) Write(row Row) error {
	w.rows++
	return w.line(json.Marshal(row))
}

// Finish ends the export. Without it, the file is refused as cut short.
func (w *Writer) Finish() error {
	if err := w.line(json.Marshal(ending{&w.rows})); err != nil {
		return err
	}
	return w.zip.Close()
}

func (w *Writer) line(text []byte, err error) error {
	text = append(text, '\n')
	w.size += len(text)
	if err := cmp.Or(err, limit.ExportLine.Check(len(text)), limit.Export.Check(w.size)); err != nil {
		return err
	}
	_, err = w.zip.Write(text)
	return err
}
