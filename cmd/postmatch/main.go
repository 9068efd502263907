// Postmatch hosts play-by-mail sports leagues.
package main

import (
	"os"

	"github.com/postmatch/postmatch/internal/cli"
)

func main() { os.Exit(cli.Main()) }
