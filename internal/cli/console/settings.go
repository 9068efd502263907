package console

import (
	"os"

	"github.com/postmatch/postmatch/internal/settings"
)

// Settings reads the operator's settings.
func (c *Console) Settings() (settings.Settings, error) {
	return settings.Load(os.Getenv("POSTMATCH_SETTINGS"))
}
