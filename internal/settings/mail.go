package settings

import "fmt"

// Mail is what all mail shares.
type Mail struct {
	// From is the address that letters come from and that orders go to.
	From string `toml:"from"`
	// Folder takes letters as .eml files when there is no SMTP server.
	Folder Path `toml:"folder"`
}

// Server is a mail server. It is not used unless Host is set.
type Server struct {
	Host     string `toml:"host"`
	Port     int    `toml:"port"`
	Security string `toml:"security"`
	// CAFile holds certificates to trust in place of the system's.
	CAFile   Path   `toml:"ca_file"`
	Username string `toml:"username"`
	Password Secret `toml:"password"`
}

// IMAP is the mailbox that orders arrive in.
type IMAP struct {
	Server
	Mailbox string `toml:"mailbox"`
}

func (s *Settings) checkMail() error {
	for _, security := range []string{s.SMTP.Security, s.IMAP.Security} {
		switch security {
		case "", "tls", "starttls", "none":
		default:
			return fmt.Errorf("security is %q, but must be tls, starttls or none", security)
		}
	}
	return nil
}
