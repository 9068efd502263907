package console

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// Progress returns a function to tell of each piece of some long work. It draws
// a bar on standard error, if that is a terminal.
func (c *Console) Progress(total int, units string) func(done int) {
	if file, ok := c.Err.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return func(int) {}
	}
	bar := progressbar.NewOptions(total, progressbar.OptionSetWriter(c.Err), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionShowCount(), progressbar.OptionShowIts(), progressbar.OptionSetItsString(units), progressbar.OptionClearOnFinish())
	return func(done int) { _ = bar.Add(done) } // a bar that cannot be drawn stops no work
}
