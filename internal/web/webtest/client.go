package webtest

import (
	"bytes"
	"html"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

// Client is a browser without JavaScript. It follows redirections.
type Client struct {
	// Header goes with every request.
	Header http.Header
	http   http.Client
	site   *Site
}

// Visitor returns a client that is not signed in.
func (s *Site) Visitor() *Client {
	jar, err := cookiejar.New(nil)
	must(s.t, err)
	return &Client{http.Header{}, http.Client{Jar: jar}, s}
}

// SignIn uses a sign-in link.
func (c *Client) SignIn(link string) *Client {
	c.site.t.Helper()
	c.Post(strings.TrimPrefix(link, c.site.URL), nil).Has("You are signed in")
	return c
}

// Get fetches a path.
func (c *Client) Get(path string) Response {
	c.site.t.Helper()
	return c.Do(http.MethodGet, path, "", "")
}

// Post sends a form.
func (c *Client) Post(path string, form url.Values) Response {
	c.site.t.Helper()
	return c.Do(http.MethodPost, path, "application/x-www-form-urlencoded", form.Encode())
}

// Upload sends a form with a file.
func (c *Client) Upload(path string, form url.Values, field, name string, data []byte) Response {
	t := c.site.t
	t.Helper()
	var body bytes.Buffer
	w := multipart.NewWriter(&body)
	for key := range form {
		must(t, w.WriteField(key, form.Get(key)))
	}
	file, err := w.CreateFormFile(field, name)
	must(t, err)
	_, err = file.Write(data)
	must(t, err)
	must(t, w.Close())
	return c.Do(http.MethodPost, path, w.FormDataContentType(), body.String())
}

// Do sends any request.
func (c *Client) Do(method, path, mediaType, body string) Response {
	t := c.site.t
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, c.site.URL+path, strings.NewReader(body))
	must(t, err)
	if maps.Copy(request.Header, c.Header); mediaType != "" {
		request.Header.Set("Content-Type", mediaType)
	}
	response, err := c.http.Do(request)
	must(t, err)
	data, err := io.ReadAll(response.Body)
	must(t, err)
	must(t, response.Body.Close())
	return Response{response.StatusCode, response.Header, string(data), response.Request.URL.Path, t}
}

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
