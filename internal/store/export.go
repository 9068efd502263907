package store

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/archive"
)

// Export calls write on each of the league's rows, and holds only one at a time.
func (r *Reader) Export(write func(archive.Row) error) error {
	for _, table := range exportedTables {
		for _, part := range table.parts {
			if err := r.export(table, part, write); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *Reader) export(table exported, part string, write func(archive.Row) error) error {
	columns := slices.Sorted(maps.Keys(table.columns))
	rows, err := r.tx.QueryContext(r.ctx, `SELECT `+strings.Join(columns, ", ")+` FROM `+table.name+` WHERE `+part, r.league)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // rows.Err reports any failure
	fields := make([]any, len(columns))
	for i, name := range columns {
		fields[i] = table.columns[name].holder()
	}
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return fmt.Errorf("cannot read the table %s: %w", table.name, err)
		}
		row := archive.Row{Table: table.name, Values: map[string]json.RawMessage{}}
		for i, name := range columns {
			// The SQLite driver reads an empty blob as nil, which JSON would make null.
			if data, ok := fields[i].(*[]byte); ok && *data == nil {
				*data = []byte{}
			}
			if row.Values[name], err = json.Marshal(fields[i]); err != nil {
				return err
			}
		}
		if err := write(row); err != nil {
			return err
		}
	}
	return rows.Err()
}
