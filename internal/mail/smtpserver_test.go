package mail

import (
	"bytes"
	"errors"
	"io"
	"log"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
	"github.com/jhillyerd/enmime/v2"

	"github.com/postmatch/postmatch/internal/settings"
)

// smtpServer keeps what it is sent.
type smtpServer struct {
	*smtp.Server
	mu       sync.Mutex
	received []*enmime.Envelope
	sessions []*smtp.Conn
	// refusals has the code with which to answer MAIL, RCPT or DATA.
	refusals map[string]int
}

func (o *office) startSMTP(security settings.Security) *smtpServer {
	c := newCertificate(o.t)
	s := &smtpServer{}
	s.Server = smtp.NewServer(smtp.BackendFunc(func(conn *smtp.Conn) (smtp.Session, error) {
		return &smtpSession{server: s, conn: conn}, nil
	}))
	s.ErrorLog, s.AllowInsecureAuth = log.New(io.Discard, "", 0), security == settings.Plain
	if security == settings.StartTLS {
		s.TLSConfig = c.config
	}
	listener, server := listen(o.t, security, c)
	o.settings.SMTP = server
	go func() { _ = s.Serve(listener) }()
	o.t.Cleanup(func() { _ = s.Close() })
	return s
}

func (s *smtpServer) refuse(command string, code int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusals = map[string]int{command: code}
}

// take empties the server, which must hold so many messages.
func (s *smtpServer) take(t *testing.T, n int) []*enmime.Envelope {
	t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	received := s.received
	if s.received = nil; len(received) != n {
		t.Fatalf("the server has %d messages, want %d", len(received), n)
	}
	return received
}

func (s *smtpServer) logins() []*smtp.Conn {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.sessions
}

type smtpSession struct {
	server *smtpServer
	conn   *smtp.Conn
	known  bool
	to     string
}

func (*smtpSession) Reset()                   {}
func (*smtpSession) Logout() error            { return nil }
func (*smtpSession) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *smtpSession) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, name, secret string) error {
		if s.known = name == user && secret == password; !s.known {
			return errors.New("wrong password")
		}
		s.server.mu.Lock()
		defer s.server.mu.Unlock()
		s.server.sessions = append(s.server.sessions, s.conn)
		return nil
	}), nil
}

func (s *smtpSession) answer(command string) error {
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	switch code := s.server.refusals[command]; {
	case !s.known:
		return smtp.ErrAuthRequired
	case code < 0:
		return s.conn.Conn().Close()
	case code > 0:
		return &smtp.SMTPError{Code: code, Message: "not today"}
	}
	return nil
}

func (s *smtpSession) Mail(string, *smtp.MailOptions) error { return s.answer("MAIL") }

func (s *smtpSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.to = to
	return s.answer("RCPT")
}

func (s *smtpSession) Data(r io.Reader) error {
	raw, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	if err := s.answer("DATA"); err != nil {
		return err
	}
	message, err := enmime.ReadEnvelope(bytes.NewReader(append([]byte("Delivered-To: "+s.to+"\r\n"), raw...)))
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	if s.server.refusals["DATA"] == 0 {
		s.server.received = append(s.server.received, message)
	}
	return err
}
