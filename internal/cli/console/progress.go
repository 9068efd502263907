package console

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// Progress returns a function to tell of each piece of some long work. It draws
// a bar on standard error, if that is a terminal.
func (c *Console) Progress(total int, units string) func(done int) {
	if !IsTerminal(c.Err) {
		return func(int) {}
	}
	bar := progressbar.NewOptions(total, progressbar.OptionSetWriter(c.Err), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionShowCount(), progressbar.OptionShowIts(), progressbar.OptionSetItsString(units), progressbar.OptionClearOnFinish())
	return func(done int) { _ = bar.Add(done) } // a bar that cannot be drawn stops no work
}

// IsTerminal reports whether a person is looking at a stream.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
