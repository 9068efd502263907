// Package console is what every command shares: streams, files, the database
// and exit codes. A game's own commands import it, and not package cli.
package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/league"
	"github.com/postmatch/postmatch/internal/settings"
)

// Console is one call of the program. JSON, DB and SettingsFile are set from
// the flags, so read them only while a command runs.
type Console struct {
	In           io.Reader
	Out, Err     io.Writer
	JSON         bool
	DB           string
	SettingsFile string
	Games        []game.Game

	host *league.Host
}

// Plugin is a game and its commands.
type Plugin struct {
	Game game.Game
	// New returns the command "new GAME". See Console.Founding.
	New func(*Console) *cobra.Command
	// Commands returns the command "GAME", with the game's own below it.
	Commands func(*Console) *cobra.Command
}

// Settings reads the operator's settings, with --db laid over them.
func (c *Console) Settings() (settings.Settings, error) {
	s, err := settings.Load(cmp.Or(c.SettingsFile, os.Getenv("POSTMATCH_SETTINGS")))
	s.DB = cmp.Or(settings.Secret(c.DB), s.DB)
	return s, err
}

// Host opens the database, which must exist. It stays open until Close.
func (c *Console) Host(ctx context.Context) (*league.Host, error) {
	host, err := c.connect(ctx, league.Open)
	if errors.Is(err, league.ErrNoDatabase) {
		return nil, fmt.Errorf(`%w: start a league with "postmatch new", or name another database with --db`, err)
	}
	return host, err
}

// CreateHost is Host, but makes the database if there is none.
func (c *Console) CreateHost(ctx context.Context) (*league.Host, error) {
	return c.connect(ctx, league.Create)
}

// League opens the database and finds a league in it.
func (c *Console) League(ctx context.Context, name string) (*league.League, error) {
	host, err := c.Host(ctx)
	if err != nil {
		return nil, err
	}
	return host.League(ctx, name)
}

// Close closes the database, if a command opened it.
func (c *Console) Close() error {
	host := c.host
	if c.host = nil; host == nil {
		return nil
	}
	return host.Close()
}

func (c *Console) connect(ctx context.Context, open func(context.Context, string, ...game.Game) (*league.Host, error)) (*league.Host, error) {
	if c.host != nil {
		return c.host, nil
	}
	s, err := c.Settings()
	if err == nil {
		c.host, err = open(ctx, string(s.DB), c.Games...)
	}
	return c.host, err
}
