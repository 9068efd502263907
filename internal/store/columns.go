package store

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/postmatch/postmatch/internal/dice"
	"github.com/postmatch/postmatch/internal/game"
)

// instant is a time, kept as milliseconds since 1970.
type instant time.Time

func (t instant) Value() (driver.Value, error) { return time.Time(t).UnixMilli(), nil }

func (t *instant) Scan(src any) error {
	milliseconds, err := column[int64](src)
	*t = instant(time.UnixMilli(milliseconds).UTC())
	return err
}

// hexSecret is a secret, kept as it would be published.
type hexSecret dice.Secret

func (s hexSecret) Value() (driver.Value, error) { return dice.Secret(s).Hex(), nil }

func (s *hexSecret) Scan(src any) error {
	text, err := column[string](src)
	if err != nil {
		return err
	}
	secret, err := dice.ParseSecret(text)
	if err != nil {
		return errDamagedSecret
	}
	*s = hexSecret(secret)
	return nil
}

// packed is bytes, kept compressed.
type packed []byte

// packers saves making a compressor's tables, which take a megabyte, for each value.
var packers = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // only a wrong level fails
	return w
}}

func (p packed) Value() (driver.Value, error) {
	if len(p) == 0 {
		return []byte{}, nil
	}
	var out bytes.Buffer
	w := packers.Get().(*gzip.Writer)
	defer packers.Put(w)
	w.Reset(&out)
	if _, err := w.Write(p); err != nil {
		return nil, err
	}
	err := w.Close()
	return out.Bytes(), err
}

func (p *packed) Scan(src any) error {
	data, err := column[[]byte](src)
	if *p = nil; err != nil || len(data) == 0 {
		return err
	}
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		*p, err = io.ReadAll(r)
	}
	if err != nil {
		return fmt.Errorf("the stored data is damaged: %w", err)
	}
	return nil
}

// jsonAmendment is an amendment, kept as JSON.
type jsonAmendment game.Amendment

func (a jsonAmendment) Value() (driver.Value, error) {
	data, err := json.Marshal(game.Amendment(a))
	return string(data), err
}

func (a *jsonAmendment) Scan(src any) error {
	data, err := column[[]byte](src)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, (*game.Amendment)(a))
}

// column converts a driver's value as Rows.Scan would.
func column[T int64 | string | []byte](src any) (T, error) {
	var value sql.Null[T]
	err := value.Scan(src)
	return value.V, err
}
