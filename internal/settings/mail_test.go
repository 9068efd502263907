package settings

import (
	"strings"
	"testing"
)

func TestPortAndSecurityFollowEachOther(t *testing.T) {
	for given, want := range map[Server]Server{
		{}:                     {Port: 465, Security: TLS},
		{Port: 465}:            {Port: 465, Security: TLS},
		{Port: 2525}:           {Port: 2525, Security: StartTLS},
		{Security: "STARTTLS"}: {Port: 587, Security: StartTLS},
		{Security: Plain}:      {Port: 25, Security: Plain},
	} {
		given.Host, want.Host = "::1", "::1"
		if err := given.check("smtp", smtpPorts); err != nil || given != want {
			t.Errorf("got %+v, %v, want %+v", given, err, want)
		}
	}
}

func TestMailSettingsThatAreRefused(t *testing.T) {
	for want, s := range map[string]Settings{
		"only for a server on this machine": {IMAP: IMAP{Server: Server{Host: "mail.example.org", Security: Plain}}},
		"a name alone":                      {SMTP: Server{Host: "mail.example.org:587"}},
		"from 1 to 65535":                   {SMTP: Server{Host: "mail.example.org", Port: 70000}},
		"mail.from must give":               {SMTP: Server{Host: "mail.example.org"}},
		"imap.username":                     {IMAP: IMAP{Server: Server{Host: "mail.example.org"}}},
		"mail.reply_to is":                  {Mail: Mail{ReplyTo: "orders"}},
	} {
		if err := s.checkMail(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
