package console

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/postmatch/postmatch/internal/limit"
	"github.com/postmatch/postmatch/internal/textfile"
)

// Stream is the path that stands for standard input or output.
const Stream = "-"

// FileName is what messages call the input at a path.
func FileName(path string) string {
	if path == Stream {
		return "stdin"
	}
	return path
}

// FileError is a failure to read or write a file.
type FileError struct {
	Name string
	Err  error
}

func (e *FileError) Error() string { return e.Name + ": " + e.Err.Error() }

func (e *FileError) Unwrap() error { return e.Err }

func fileError(name string, err error) error {
	if err == nil {
		return nil
	}
	if named, ok := errors.AsType[*fs.PathError](err); ok {
		err = named.Err
	}
	return &FileError{name, err}
}

// ReadUpTo reads a whole file, or standard input. It fails with a FileError.
func (c *Console) ReadUpTo(most limit.Limit, path string) ([]byte, error) {
	in := c.In
	if path != Stream {
		file, err := os.Open(path)
		if err != nil {
			return nil, fileError(path, err)
		}
		defer func() { _ = file.Close() }()
		in = file
	}
	data, err := most.Read(in)
	return data, fileError(FileName(path), err)
}

// ReadBytes reads a file that could as well have been uploaded.
func (c *Console) ReadBytes(path string) ([]byte, error) { return c.ReadUpTo(limit.File, path) }

// ReadText reads a text that could as well have been typed into a web form.
func (c *Console) ReadText(path string) (string, error) {
	data, err := c.ReadUpTo(limit.Text, path)
	if err != nil {
		return "", err
	}
	text, err := textfile.Decode(data)
	return text, fileError(FileName(path), err)
}

// ReadOrderText is ReadText for orders or a team sheet that no league will judge.
func (c *Console) ReadOrderText(path string) (string, error) {
	text, err := c.ReadText(path)
	if err != nil {
		return "", err
	}
	return text, fileError(FileName(path), limit.Orders.CheckText(text))
}

// WriteResult writes to the file of an -o flag, or else to standard output.
// A new file is for its owner alone, since results can hold a club's secrets.
func (c *Console) WriteResult(path string, result []byte) error {
	return c.StreamResult(path, func(w io.Writer) error {
		_, err := w.Write(result)
		return err
	})
}

// StreamResult is WriteResult for a result too large to hold.
func (c *Console) StreamResult(path string, write func(io.Writer) error) error {
	if path == "" || path == Stream {
		return write(c.Out)
	}
	if SameFile(path, c.DB) {
		return fmt.Errorf("%s is the database: write to another file", path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return fileError(path, err)
	}
	return fileError(path, errors.Join(write(file), file.Close()))
}

// SameFile reports whether two paths lead to one existing file.
func SameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// Expand finds the files of each pattern, as in inbox/*.txt, that is not itself
// a file's name: the shells of Windows leave that to the program.
func Expand(paths []string) []string {
	var files []string
	for _, path := range paths {
		matches, _ := filepath.Glob(path) // a bad pattern is only a name
		if _, err := os.Lstat(path); err == nil || len(matches) == 0 {
			matches = []string{path}
		}
		files = append(files, matches...)
	}
	return files
}
