package mail

import (
	"cmp"
	"context"
	"errors"
	"net"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"github.com/postmatch/postmatch/internal/limit"
	"github.com/postmatch/postmatch/internal/settings"
)

const (
	commandLimit = time.Minute
	fetchLimit   = 3 * time.Minute
)

var errNoText = errors.New("the server sent no text")

// mailbox is an open IMAP mailbox. It is only read: its flags belong to people.
type mailbox struct {
	conn     net.Conn
	client   *imapclient.Client
	validity uint32
	empty    bool
}

// delivery is a message in a mailbox.
type delivery struct {
	uid      imap.UID
	received time.Time
}

func openMailbox(ctx context.Context, s server, name string) (*mailbox, error) {
	conn, err := s.dial(ctx)
	if err != nil {
		return nil, err
	}
	m := &mailbox{conn: conn}
	err = within(ctx, commandLimit, conn, func() (err error) {
		if s.Security != settings.StartTLS {
			m.client = imapclient.New(conn, nil)
		} else if m.client, err = imapclient.NewStartTLS(conn, &imapclient.Options{TLSConfig: s.tls}); err != nil {
			return err
		}
		if err := m.client.Login(s.Username, string(s.Password)).Wait(); err != nil {
			return err
		}
		selected, err := m.client.Select(name, &imap.SelectOptions{ReadOnly: true}).Wait()
		if err == nil {
			m.validity, m.empty = selected.UIDValidity, selected.NumMessages == 0
		}
		return err
	})
	if err != nil {
		_ = conn.Close()
		return nil, err
	}
	return m, nil
}

// after lists the messages past a UID, in order of receipt.
func (m *mailbox) after(ctx context.Context, last imap.UID) ([]delivery, error) {
	if m.empty { // some servers refuse a range in an empty mailbox
		return nil, nil
	}
	var found []delivery
	err := within(ctx, fetchLimit, m.conn, func() error {
		messages, err := m.client.Fetch(imap.UIDSet{{Start: last + 1}}, &imap.FetchOptions{UID: true, InternalDate: true}).Collect()
		for _, message := range messages {
			// The range n:* always takes in the newest message (RFC 9051, 6.4.9),
			// and a server may also tell of flags that someone has changed.
			if message.UID > last && !message.InternalDate.IsZero() {
				found = append(found, delivery{message.UID, message.InternalDate})
			}
		}
		return err
	})
	slices.SortFunc(found, func(a, b delivery) int { return cmp.Or(a.received.Compare(b.received), cmp.Compare(a.uid, b.uid)) })
	return found, err
}

// fetch returns as much of a message as is read, or nil if it has been deleted.
func (m *mailbox) fetch(ctx context.Context, uid imap.UID) (raw []byte, err error) {
	section := &imap.FetchItemBodySection{Peek: true, Partial: &imap.SectionPartial{Size: int64(limit.Mail.Most) + 1}}
	err = within(ctx, fetchLimit, m.conn, func() error {
		messages, err := m.client.Fetch(imap.UIDSetNum(uid), &imap.FetchOptions{UID: true, BodySection: []*imap.FetchItemBodySection{section}}).Collect()
		for _, message := range messages {
			if len(message.BodySection) > 0 {
				raw = message.BodySection[0].Bytes
			}
		}
		if err == nil && len(messages) > 0 && raw == nil {
			return errNoText
		}
		return err
	})
	return raw, err
}

func (m *mailbox) close(ctx context.Context) {
	_ = within(ctx, quitLimit, m.conn, func() error { return m.client.Logout().Wait() }) // nothing is left to lose
	_ = m.client.Close()
}
