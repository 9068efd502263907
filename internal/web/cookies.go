package web

import (
	"encoding/base64"
	"net/http"
	"strings"
	"time"
)

// mostSessions is how many links one browser can be signed in with at once. A
// link from a GM opens one seat, and a person may have several.
const mostSessions = 12

// cookie returns a cookie for this host alone. With no life it deletes one.
func (s *server) cookie(name, value string, life time.Duration) *http.Cookie {
	c := &http.Cookie{Name: s.cookieName(name), Value: value, Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true, Secure: s.secure(), SameSite: http.SameSiteLaxMode}
	if life == 0 {
		c.MaxAge = -1
	}
	return c
}

func (s *server) cookieName(name string) string {
	if s.secure() {
		return "__Host-postmatch-" + name
	}
	return "postmatch-" + name
}

// sessions returns the browser's session tokens, the latest last.
func (s *server) sessions(r *http.Request) []string {
	c, err := r.Cookie(s.cookieName("session"))
	if err != nil {
		return nil
	}
	return latestSessions(strings.Split(c.Value, "."))
}

func latestSessions(secrets []string) []string { return secrets[max(0, len(secrets)-mostSessions):] }

func (s *server) sessionCookie(secrets []string, life time.Duration) *http.Cookie {
	return s.cookie("session", strings.Join(latestSessions(secrets), "."), life)
}

// leaveNotice has the browser carry a sentence to the next page.
func (s *server) leaveNotice(w http.ResponseWriter, notice string) {
	const longest = 2000 // a cookie holds 4,096 bytes
	if notice != "" {
		text := strings.ToValidUTF8(notice[:min(len(notice), longest)], "")
		http.SetCookie(w, s.cookie("notice", base64.RawURLEncoding.EncodeToString([]byte(text)), time.Minute))
	}
}

func (s *server) hasNotice(r *http.Request) bool {
	return len(r.CookiesNamed(s.cookieName("notice"))) > 0
}

func (s *server) takeNotice(w http.ResponseWriter, r *http.Request) string {
	c, err := r.Cookie(s.cookieName("notice"))
	if err != nil {
		return ""
	}
	http.SetCookie(w, s.cookie("notice", "", 0))
	notice, _ := base64.RawURLEncoding.DecodeString(c.Value) // a damaged notice is no loss
	return string(notice)
}
