package webtest

import (
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

// Response is an answer, whose checks return it for chaining.
type Response struct {
	Status int
	Header http.Header
	Body   string
	// Path is where any redirections led.
	Path string
	t    testing.TB
}

// Is requires a status.
func (r Response) Is(status int) Response {
	r.t.Helper()
	if r.Status != status {
		r.t.Errorf("%s: status %d, want %d:\n%s", r.Path, r.Status, status, r.excerpt())
	}
	return r
}

// Has requires each text, in the source or as it reads.
func (r Response) Has(texts ...string) Response {
	r.t.Helper()
	for _, text := range texts {
		if !r.Contains(text) {
			r.t.Errorf("%s (status %d) lacks %q:\n%s", r.Path, r.Status, text, r.excerpt())
		}
	}
	return r
}

// Lacks forbids each text.
func (r Response) Lacks(texts ...string) Response {
	r.t.Helper()
	for _, text := range texts {
		if r.Contains(text) {
			r.t.Errorf("%s shows %q", r.Path, text)
		}
	}
	return r
}

// Contains reports whether a text is in the source, or in the page as it reads.
func (r Response) Contains(text string) bool {
	return strings.Contains(html.UnescapeString(r.Body), text) || strings.Contains(r.Text(), text)
}

var tags = regexp.MustCompile(`<[^>]*>`)

// Text is the page without its markup, and with single spaces.
func (r Response) Text() string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(r.Body, " "))), " ")
}

func (r Response) excerpt() string {
	text := r.Text()
	return text[:min(len(text), 1500)]
}

// Field returns the value of the first input that is written name="NAME" value="...".
func (r Response) Field(name string) string {
	r.t.Helper()
	m := regexp.MustCompile(`name="` + regexp.QuoteMeta(name) + `" value="([^"]*)"`).FindStringSubmatch(r.Body)
	if m == nil {
		r.t.Fatalf("%s has no field %q:\n%s", r.Path, name, r.excerpt())
	}
	return html.UnescapeString(m[1])
}
