package league

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"testing"
)

// The fuzzer writes over a part of one line of a true export. What is imported must be exported again.
func FuzzImport(f *testing.F) {
	f.Add(uint8(0), uint8(0), "")
	f.Add(uint8(3), uint8(2), "-1")
	f.Fuzz(func(t *testing.T, line, field uint8, value string) {
		c := busy(t)
		r, err := gzip.NewReader(bytes.NewReader(c.export()))
		must(t, err)
		text, err := io.ReadAll(r)
		must(t, err)
		lines := strings.Split(string(text), "\n")
		i := int(line) % len(lines)
		if fields := strings.Split(lines[i], ","); value != "" {
			j := int(field) % len(fields)
			fields[j] = fields[j][:strings.LastIndex(fields[j], `":`)+1] + ":" + value
			lines[i] = strings.Join(fields, ",")
		}
		var file bytes.Buffer
		w := gzip.NewWriter(&file)
		_, err = io.WriteString(w, strings.Join(lines, "\n"))
		must(t, err)
		must(t, w.Close())
		if imported, _, err := c.importTo(t.TempDir()+"/copy.db", file.Bytes(), ""); err == nil {
			imported.export()
		} else if value == "" {
			t.Errorf("the true file is refused: %v", err)
		}
	})
}
