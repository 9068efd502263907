package cli

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/postmatch/postmatch/internal/cli/console"
	"github.com/postmatch/postmatch/internal/league"
	"github.com/postmatch/postmatch/internal/mail"
)

// withMailbox has a league empty the mailbox of the settings, if they name one, before it plays.
func withMailbox(c *console.Console, l *league.League) *league.League {
	return l.WithMailbox(func(ctx context.Context, _ time.Time) error {
		s, err := c.Settings()
		if err != nil {
			return err
		}
		host, err := c.Host(ctx)
		if err != nil {
			return err
		}
		if err := mail.Collect(ctx, host, s, slog.New(slog.NewTextHandler(c.Err, nil))); err != nil {
			return fmt.Errorf("%w\nNothing was played. To play without the orders that may be in it, add --skip-mailbox", err)
		}
		return nil
	})
}
