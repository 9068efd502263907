package archive

import (
	"compress/gzip"
	"encoding/json"
	"io"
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
	switch w.size += len(text); {
	case err != nil:
	case len(text) > LongestLine:
		err = errLongLine
	case w.size > Largest:
		err = errLarge
	default:
		_, err = w.zip.Write(text)
	}
	return err
}
