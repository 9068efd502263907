package mail

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"
	"github.com/wneessen/go-mail/smtp"

	"github.com/postmatch/postmatch/internal/league"
	"github.com/postmatch/postmatch/internal/settings"
)

const (
	sendLimit = 2 * time.Minute
	quitLimit = 2 * time.Second
	mostIdle  = 4
)

// relay is an SMTP server. It keeps connections between letters, since
// providers ration logins.
type relay struct {
	server
	idle chan *line
}

// line is one open connection.
type line struct {
	conn    net.Conn
	client  *gomail.Client
	session *smtp.Client
}

func newRelay(s settings.Server) (*relay, error) {
	server, err := newServer(s)
	return &relay{server, make(chan *line, mostIdle)}, err
}

func (r *relay) send(ctx context.Context, message *gomail.Msg) error {
	select {
	case l := <-r.idle:
		// The server may have hung up, or had its fill of one connection.
		if err := r.sendOn(ctx, l, message); !errors.Is(err, league.ErrNoPost) {
			return err
		}
	default:
	}
	l, err := r.open(ctx)
	if err != nil {
		return fmt.Errorf("%w through %s: %w", league.ErrNoPost, r.address(), err)
	}
	return r.sendOn(ctx, l, message)
}

func (r *relay) open(ctx context.Context) (l *line, err error) {
	l = &line{}
	if l.conn, err = r.dial(ctx); err != nil {
		return nil, err
	}
	policy := gomail.NoTLS
	if r.Security == settings.StartTLS {
		policy = gomail.TLSMandatory
	}
	options := []gomail.Option{
		gomail.WithTLSPolicy(policy), gomail.WithTLSConfig(r.tls), gomail.WithTimeout(sendLimit), gomail.WithoutRset(),
		gomail.WithDialContextFunc(func(context.Context, string, string) (net.Conn, error) { return l.conn, nil }),
	}
	if r.Username != "" {
		// The settings allow no TLS only on this machine.
		options = append(options, gomail.WithUsername(r.Username), gomail.WithPassword(string(r.Password)),
			gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthPlainNoEnc, gomail.SMTPAuthLoginNoEnc, gomail.SMTPAuthSCRAMSHA256, gomail.SMTPAuthCramMD5))
	}
	err = within(ctx, dialLimit, l.conn, func() (err error) {
		if l.client, err = gomail.NewClient(r.Host, options...); err == nil {
			l.session, err = l.client.DialToSMTPClientWithContext(ctx)
		}
		return err
	})
	if err != nil {
		_ = l.conn.Close() // the library leaves it open
	}
	return l, err
}

func (r *relay) sendOn(ctx context.Context, l *line, message *gomail.Msg) error {
	err := within(ctx, sendLimit, l.conn, func() error { return l.client.SendWithSMTPClient(l.session, message) })
	if err != nil {
		_ = l.conn.Close()
		return classify(err)
	}
	select {
	case r.idle <- l:
	default:
		l.quit()
	}
	return nil
}

// classify tells a fault of one letter from one of the server or our account.
// Only a 5xx reply is for good (RFC 5321, 4.2.1); the library's own IsTemp
// would also count a broken connection as one.
func classify(err error) error {
	refusal, ok := errors.AsType[*gomail.SendError](err)
	if !ok {
		return fmt.Errorf("%w: %w", league.ErrNoPost, err)
	}
	why, _, _ := strings.Cut(refusal.Error(), ", affected ")
	switch code := refusal.ErrorCode(); {
	case refusal.Reason == gomail.ErrConnCheck, refusal.Reason == gomail.ErrSMTPMailFrom && code != 552, code == 421, code == 530:
		return fmt.Errorf("%w: %s", league.ErrNoPost, why)
	case code >= 500:
		return fmt.Errorf("%w: %s", league.ErrUndeliverable, why)
	}
	return errors.New(why)
}

func (r *relay) close() {
	for {
		select {
		case l := <-r.idle:
			l.quit()
		default:
			return
		}
	}
}

// quit can fail only after every letter has been accepted.
func (l *line) quit() {
	_ = within(context.Background(), quitLimit, l.conn, l.session.Quit)
	_ = l.conn.Close()
}
