package store

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/postmatch/postmatch/internal/archive"
	"github.com/postmatch/postmatch/internal/limit"
)

// record is a row's values by column, each in its kind's holder.
type record map[string]any

func (r record) text(column string) string { return *r[column].(*string) }

// CheckRow says whether a row of an export has its table's columns.
func CheckRow(row archive.Row) error {
	values, err := decodeRow(row)
	if err != nil {
		return err
	}
	table, _ := exportedTable(row.Table)
	for name, k := range table.columns {
		if k == zipped && err == nil {
			err = checkPacked(*values[name].(*[]byte))
		}
	}
	return err
}

func exportedTable(name string) (exported, bool) {
	if i := slices.IndexFunc(exportedTables, func(t exported) bool { return t.name == name }); i >= 0 {
		return exportedTables[i], true
	}
	return exported{}, false
}

func decodeRow(row archive.Row) (record, error) {
	table, ok := exportedTable(row.Table)
	if !ok {
		return nil, archive.Damaged(fmt.Errorf("there is no table %.40q", row.Table))
	}
	values := record{}
	for name, k := range table.columns {
		raw := row.Values[name]
		values[name] = k.holder()
		if json.Unmarshal(raw, values[name]) != nil || string(raw) == "null" && k != numberOrNull && k != textOrNull {
			return nil, archive.Damaged(fmt.Errorf("%s.%s is missing, or of the wrong type", table.name, name))
		}
	}
	if len(row.Values) > len(values) {
		return nil, archive.Damaged(fmt.Errorf("a row of %s has a column too many", table.name))
	}
	return values, nil
}

func checkPacked(data []byte) error {
	if len(data) == 0 {
		return nil
	}
	zip, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return archive.Damaged(err)
	}
	switch _, err := io.CopyN(io.Discard, zip, int64(limit.ExportValue.Most)+1); {
	case err == nil:
		return limit.Error{Limit: limit.ExportValue}
	case !errors.Is(err, io.EOF):
		return archive.Damaged(err)
	}
	return nil
}
