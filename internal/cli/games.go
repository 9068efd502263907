package cli

import (
	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/cli/gameplancli"
	"github.com/postmatch/postmatch/internal/cli/unitedcli"
)

var plugins = []console.Plugin{unitedcli.Plugin, gameplancli.Plugin}
