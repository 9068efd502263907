package webtest

import (
	"bytes"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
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

// Cookie returns the value of one of the client's cookies, or nothing.
func (c *Client) Cookie(name string) string {
	site, err := url.Parse(c.site.URL)
	must(c.site.t, err)
	for _, cookie := range c.http.Jar.Cookies(site) {
		if cookie.Name == name {
			return cookie.Value
		}
	}
	return ""
}
