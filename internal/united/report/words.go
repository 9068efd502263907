// Package report sets United's views as documents. It is given views alone, so
// it cannot give a secret away.
package report

import (
	"strconv"
)

func itoa(n int) string { return strconv.Itoa(n) }
