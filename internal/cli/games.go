package cli

import "github.com/postmatch/postmatch/internal/cli/console"

var plugins = []console.Plugin{}
