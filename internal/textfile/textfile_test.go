package textfile

import (
	"errors"
	"testing"
)

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":             "£\nb",
		"a byte-order mark": "\xef\xbb\xbf£\r\nb",
		"old Mac line ends": "£\rb",
		"a line separator":  "£\u2028b",
		"UTF-16LE":          "\xff\xfe\xa3\x00\r\x00\n\x00b\x00",
		"UTF-16BE":          "\xfe\xff\x00\xa3\x00\n\x00b",
	} {
		if got, err := Decode([]byte(data)); got != "£\nb" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestDecodeNamesTheFirstBadLine(t *testing.T) {
	for data, line := range map[string]int{"a\r\nb\r\n\xa3450": 3, "a\x00b\x00": 1, "\xef\xbb\xbfa\n\xa3": 2} {
		_, err := Decode([]byte(data))
		if bad, ok := errors.AsType[*EncodingError](err); !ok || bad.Line != line {
			t.Errorf("%q: got %v, want line %d", data, err, line)
		}
	}
}
