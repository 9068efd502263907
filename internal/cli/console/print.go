package console

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
)

// Print writes lines to standard output, without any control characters.
func (c *Console) Print(lines ...string) error { return printLines(c.Out, lines) }

// Tell is Print for progress and complaints, which go to standard error.
func (c *Console) Tell(lines ...string) {
	_ = printLines(c.Err, lines) // there is nowhere left to report a failure
}

func printLines(w io.Writer, lines []string) error {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(strings.TrimSuffix(document.Printable(line), "\n") + "\n")
	}
	_, err := io.WriteString(w, b.String())
	return err
}

// EncodeJSON returns a value as the program prints JSON.
func EncodeJSON[T any](value T) ([]byte, error) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return b.Bytes(), err
}

// PrintJSON writes a value to standard output.
func PrintJSON[T any](c *Console, value T) error {
	data, err := EncodeJSON(value)
	if err != nil {
		return err
	}
	return c.WriteResult(Stream, data)
}

// PrintResult prints the value with --json, and otherwise the lines.
func PrintResult[T any](c *Console, value T, lines ...string) error {
	if c.JSON {
		return PrintJSON(c, value)
	}
	return c.Print(lines...)
}

// PrintPage prints a page as text or JSON.
func (c *Console) PrintPage(page game.Page) error {
	if c.JSON {
		return PrintJSON(c, page)
	}
	return c.Print(document.Text(page.Document()))
}

// PrintProblems prints a file's problems, in the order of its lines, as a
// command's result. It returns ErrReported if any is an error.
func (c *Console) PrintProblems(file string, problems game.Problems) error {
	result := struct {
		Problems game.Problems `json:"problems"`
	}{problems.Sorted()}
	text := result.Problems.In(FileName(file))
	if text == "" {
		text = FileName(file) + ": no problems"
	}
	if err := PrintResult(c, result, text); err != nil {
		return err
	}
	if problems.Errors() > 0 {
		return ErrReported
	}
	return nil
}

// TellProblems prints problems on standard error, beside some other result.
// It returns ErrReported if any is an error.
func (c *Console) TellProblems(file string, problems game.Problems) error {
	if len(problems) > 0 {
		c.Tell(problems.Sorted().In(FileName(file)))
	}
	if problems.Errors() > 0 {
		return ErrReported
	}
	return nil
}
