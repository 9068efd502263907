package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/english"
)

// formatFlags are --format and -o, for a command that writes a document.
type formatFlags struct {
	format, output string
	choices        []string
}

// add declares the flags. The command deals with any other formats itself.
func (f *formatFlags) add(cmd *cobra.Command, others ...string) {
	for _, format := range document.Formats() {
		f.choices = append(f.choices, format.Name)
	}
	f.choices = append(f.choices, others...)
	cmd.Flags().StringVar(&f.format, "format", "", "the `FORMAT`: "+english.Or(f.choices)+" (default: by the name of the file, or text)")
	outputFlag(cmd, &f.output)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(f.choices, cobra.ShellCompDirectiveNoFileComp)))
}

// name is the format that was asked for, or else the one that ends the file's name.
func (f *formatFlags) name() string {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(f.output), "."))
	switch {
	case f.format != "":
		return f.format
	case slices.Contains(f.choices, extension):
		return extension
	}
	return "text"
}

// choose finds the format, and refuses to pour a binary one onto a terminal.
func (f *formatFlags) choose(c *console.Console) (document.Format, error) {
	format, err := document.FormatNamed(f.name())
	if err != nil {
		return format, console.Usage(fmt.Errorf("there is no format %q: choose %s", f.name(), english.Or(f.choices)))
	}
	if format.Binary && (f.output == "" || f.output == console.Stream) && console.IsTerminal(c.Out) {
		return format, console.Usage(fmt.Errorf("a terminal cannot show %s: name a file, as in -o postmatch%s", format.Label, format.Extension))
	}
	return format, nil
}
