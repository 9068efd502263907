// Package stock holds the starter gameplans, as commented text.
package stock

import (
	"embed"
	"strings"
)

//go:embed *.plan
var files embed.FS

// Names lists the stock plans.
func Names() []string { return []string{"balanced", "passing", "running"} }

// Text returns a stock plan by its name, in any case.
func Text(name string) (string, bool) {
	text, err := files.ReadFile(strings.ToLower(name) + ".plan")
	return string(text), err == nil
}
