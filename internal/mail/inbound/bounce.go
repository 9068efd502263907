package inbound

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/jhillyerd/enmime/v2"
)

var (
	// These are the fields of a delivery status notification (RFC 3464, 2.3).
	action     = regexp.MustCompile(`(?im)^action: *(\w+)`)
	diagnostic = regexp.MustCompile(`(?im)^diagnostic-code: *(?:[\w-]+;)?(.*(?:\n[ \t].*)*)`)
	status     = regexp.MustCompile(`(?im)^status: *([\d.]+)`)

	// Older servers write only prose.
	refusal  = regexp.MustCompile(`\b5\d\d[ -].*`)
	delay    = regexp.MustCompile(`(?i)delay|warning`)
	returned = regexp.MustCompile(`(?im)^message-id:\s*<[^>]*>`)
)

// bounce finds which of our letters has failed for good, and why. A warning of
// delay and a receipt are no bounces.
func bounce(h header, root *enmime.Part) (letter, why string) {
	if !h.fromDaemon() || strings.Contains(strings.ToLower(h.raw("Content-Type")), "disposition-notification") {
		return "", ""
	}
	var all strings.Builder
	for _, part := range root.DepthMatchAll(func(*enmime.Part) bool { return true }) {
		all.Write(part.Content)
		all.WriteString("\n")
	}
	text := all.String()
	if act := first(action, text); act != "" && !strings.EqualFold(act, "failed") || act == "" && delay.MatchString(h.get("Subject")) {
		return "", ""
	}
	letter = cmp.Or(letterIn(strings.Join(returned.FindAllString(text, -1), "")), letterIn(h.raw("In-Reply-To")))
	if letter == "" {
		return "", ""
	}
	// Below the server's own words comes the letter, which the GM is not to be shown.
	if at := returned.FindStringIndex(text); at != nil {
		text = text[:at[0]]
	}
	return letter, cmp.Or(field(first(diagnostic, text)), first(status, text), field(refusal.FindString(text)), "no reason was given")
}

func first(pattern *regexp.Regexp, text string) string {
	if m := pattern.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}
