package mail

import (
	"cmp"
	"context"
	"fmt"
	netmail "net/mail"

	"github.com/postmatch/postmatch/internal/league"
	"github.com/postmatch/postmatch/internal/settings"
)

const defaultFrom = "postmatch@localhost"

// Courier sends letters over SMTP or, with no server set, writes them to a
// folder. It is safe for concurrent use.
type Courier struct {
	from, replyTo *netmail.Address
	folder        folder
	relay         *relay
}

// NewCourier connects to nothing until it has a letter.
func NewCourier(s settings.Settings) (*Courier, error) {
	from, err := netmail.ParseAddress(cmp.Or(s.Mail.From, defaultFrom))
	if err != nil {
		return nil, fmt.Errorf("mail.from: %w", err)
	}
	replyTo, err := netmail.ParseAddress(cmp.Or(OrdersAddress(s), defaultFrom))
	if err != nil {
		return nil, fmt.Errorf("mail.reply_to: %w", err)
	}
	c := &Courier{from: from, replyTo: replyTo}
	if s.SMTP.Host == "" {
		c.folder = folderOf(s)
		return c, nil
	}
	c.relay, err = newRelay(s.SMTP)
	return c, err
}

// OrdersAddress is where managers send orders. It is empty if the settings do not say.
func OrdersAddress(s settings.Settings) string {
	// The name of a mailbox's user is most often its address.
	for _, typed := range []string{s.Mail.ReplyTo, s.IMAP.Username, s.Mail.From} {
		if address, err := netmail.ParseAddress(typed); err == nil {
			return address.Address
		}
	}
	return ""
}

// Folder is where letters are written. It is empty if they go to a server.
func (c *Courier) Folder() string { return string(c.folder) }

// Deliver hands over one letter.
func (c *Courier) Deliver(ctx context.Context, letter league.Letter) error {
	message, err := c.compose(letter)
	switch {
	case err != nil:
		return fmt.Errorf("%w: %w", league.ErrUndeliverable, err)
	case c.relay != nil:
		return c.relay.send(ctx, message)
	}
	if err := c.folder.write(letter, message); err != nil {
		return fmt.Errorf("%w: %w", league.ErrNoPost, err)
	}
	return nil
}

// Close hangs up on the server.
func (c *Courier) Close() {
	if c.relay != nil {
		c.relay.close()
	}
}
