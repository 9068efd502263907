package limit

import (
	"archive/zip"
	"bytes"
)

// CheckParts checks the parts of an xlsx or Word file against Unpacked and Tags, before
// any parser is given them. Only the failure of a limit is an Error.
func CheckParts(parts ...*zip.File) error {
	// Package zip refuses to read more than the size that is declared.
	size := 0
	for _, part := range parts {
		size += int(min(part.UncompressedSize64, uint64(Unpacked.Most)+1))
		if err := Unpacked.Check(size); err != nil {
			return err
		}
	}
	tags := 0
	for _, part := range parts {
		r, err := part.Open()
		if err != nil {
			return err
		}
		data, err := Unpacked.Read(r)
		_ = r.Close() // it was only read
		if err != nil {
			return err
		}
		tags += bytes.Count(data, []byte("<"))
	}
	return Tags.Check(tags)
}
