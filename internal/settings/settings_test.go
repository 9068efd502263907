package settings

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func saved(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "site.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheEnvironmentLiesOverTheFile(t *testing.T) {
	path := saved(t, "\ufeffdb = 'my.db'\r\nbase_url = 'https://League.example.org/'\r\n"+
		"[mail]\r\nfrom = 'gm@example.org'\r\nfolder = 'out'\r\n[imap]\r\nport = 1\r\nusername = 'gm'\r\n")
	t.Setenv("POSTMATCH_IMAP_PORT", "993")
	t.Setenv("POSTMATCH_IMAP_PASSWORD", "hunter2")
	t.Setenv("POSTMATCH_BEHIND_PROXY", "true")
	t.Setenv("POSTMATCH_LOG_LEVEL", "debug")
	s, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	dir := filepath.Dir(path)
	if string(s.DB) != filepath.Join(dir, "my.db") || string(s.Mail.Folder) != filepath.Join(dir, "out") ||
		s.BaseURL != "https://league.example.org" || !s.BehindProxy || s.Log.Level != slog.LevelDebug ||
		s.IMAP.Port != 993 || s.IMAP.Username != "gm" || s.IMAP.Password != "hunter2" {
		t.Errorf("got %+v", s)
	}
}

func TestOnlyTheDefaultFileMayBeMissing(t *testing.T) {
	t.Chdir(t.TempDir())
	if s, err := Load(""); err != nil || s.Address != "127.0.0.1:8080" {
		t.Errorf("got %+v, %v", s, err)
	}
	if _, err := Load(DefaultFile); err == nil {
		t.Error("a named file was not missed")
	}
}

func TestAFaultIsNamedWithoutItsSecret(t *testing.T) {
	for text, want := range map[string]string{
		"[smtp]\npassword = hunter2":               "line 2: write each key",
		"[smtp]\npassword = “hunter2”":             "straight quotes",
		"[smtp]\npasword = 'hunter2'":              "line 2: there is no setting smtp.pasword",
		"address = '8080'":                         "HOST:PORT",
		"base_url = 'example.org'":                 "base_url must be",
		"base_url = 'https://example.org/league'":  "base_url must be",
		"base_url = 'https://a:hunter2@localhost'": "base_url must be",
	} {
		if _, err := Load(saved(t, text)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestSecretsDoNotPrint(t *testing.T) {
	s := Settings{DB: "postgres://gm:hunter2@localhost/leagues", SMTP: Server{Password: "hunter2"}}
	var out bytes.Buffer
	fmt.Fprintf(&out, "%v %+v %#v %q", s, s, s, s.DB)
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "all", s, "db", s.DB)
	slog.New(slog.NewTextHandler(&out, nil)).Info("", "all", s, "db", s.DB)
	if strings.Contains(out.String(), "hunter2") {
		t.Error(out.String())
	}
}

func TestTheExampleLoads(t *testing.T) {
	s, err := Load(filepath.Join("..", "..", "examples", "online", "postmatch.toml"))
	if err != nil || !s.BehindProxy || s.IMAP.Port != 993 {
		t.Errorf("got %+v, %v", s, err)
	}
}
