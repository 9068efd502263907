package document

import (
	"flag"
	"log"
	"testing"
)

// TestMain seeds the properties, unless -rapid.seed is given.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}
