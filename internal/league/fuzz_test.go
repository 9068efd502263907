package league

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/postmatch/postmatch/internal/game/gametest"
)

// The fuzzer writes over a part of one line of a true export. What is imported must be exported again.
func FuzzImport(f *testing.F) {
	f.Add(uint8(0), uint8(0), "")
	f.Add(uint8(3), uint8(2), "-1")
	var c clocked
	var text string
	f.Fuzz(func(t *testing.T, line, field uint8, value string) {
		if text == "" {
			c = busy(t)
			text = unzip(t, c.export())
		}
		c.t = t
		lines := strings.Split(text, "\n")
		i := int(line) % len(lines)
		if fields := strings.Split(lines[i], ","); value != "" {
			j := int(field) % len(fields)
			fields[j] = fields[j][:strings.LastIndex(fields[j], `":`)+1] + ":" + value
			lines[i] = strings.Join(fields, ",")
		}
		file := zipped(t, strings.Join(lines, "\n"))
		// Most files fail here, and need no database.
		_, err := Inspect(bytes.NewReader(file), "", gametest.Game{})
		var imported clocked
		if err == nil {
			imported, _, err = c.importTo(filepath.Join(t.TempDir(), "copy.db"), file, "")
		}
		if err == nil {
			imported.export()
		} else if value == "" {
			t.Errorf("the true file is refused: %v", err)
		}
	})
}
