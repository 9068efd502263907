package archive

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/postmatch/postmatch/internal/limit"
)

var (
	// ErrNewer refuses a file that this release might misread.
	ErrNewer = errors.New("it was written by a newer release of Postmatch: upgrade to import it")
	// ErrNotExport refuses some other kind of file.
	ErrNotExport = errors.New(`it is not a league as "postmatch export NAME -o FILE" writes one, which is a gzip file and must stay zipped`)

	errCutShort = errors.New("it is cut short: copy or export it again")
)

// Damaged is the error for a file that is not as it was written.
func Damaged(why error) error { return fmt.Errorf("it is damaged: %w", why) }

// Reader reads an export.
type Reader struct {
	Header
	lines      *bufio.Scanner
	line, size int
}

// NewReader reads the header.
func NewReader(from io.Reader) (*Reader, error) {
	zip, err := gzip.NewReader(from)
	if errors.Is(err, gzip.ErrHeader) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, ErrNotExport
	}
	if err != nil {
		return nil, err
	}
	r := &Reader{lines: bufio.NewScanner(zip)}
	r.lines.Buffer(nil, limit.ExportLine.Most)
	text, err := r.next()
	if err != nil {
		return nil, err
	}
	var s signature
	switch {
	case json.Unmarshal(text, &s) != nil || s.Format != format || s.Version < 1:
		return nil, ErrNotExport
	case s.Version > Version:
		return nil, ErrNewer
	}
	if err := json.Unmarshal(text, &r.Header); err != nil {
		return nil, r.damaged(err)
	}
	return r, nil
}

// Each calls do on every row. Only when it has returned nil is the file known
// to be whole, for gzip's checksum comes last.
func (r *Reader) Each(do func(Row) error) error {
	for rows := 0; ; rows++ {
		text, err := r.next()
		if err != nil {
			return err
		}
		var line struct {
			Row
			ending
		}
		if err := json.Unmarshal(text, &line); err != nil {
			return r.damaged(errors.New("it is not a row"))
		}
		if line.Rows != nil {
			return r.finish(rows, *line.Rows)
		}
		if err := do(line.Row); err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		}
	}
}

func (r *Reader) finish(rows, want int) error {
	if rows != want {
		return Damaged(fmt.Errorf("it has %d rows, and should have %d", rows, want))
	}
	if r.lines.Scan() {
		return Damaged(errors.New("it goes on after its last line"))
	}
	return r.failure()
}

func (r *Reader) next() ([]byte, error) {
	more := r.lines.Scan()
	if err := r.failure(); err != nil {
		return nil, err
	}
	if !more {
		return nil, errCutShort
	}
	r.line++
	r.size += len(r.lines.Bytes()) + 1
	return r.lines.Bytes(), limit.Export.Check(r.size)
}

func (r *Reader) failure() error {
	switch err := r.lines.Err(); {
	case err == nil:
		return nil
	case errors.Is(err, bufio.ErrTooLong):
		return limit.Error{Limit: limit.ExportLine}
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errCutShort
	default:
		return Damaged(err)
	}
}

func (r *Reader) damaged(why error) error { return fmt.Errorf("line %d: %w", r.line, Damaged(why)) }
