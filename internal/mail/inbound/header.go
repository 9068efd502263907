package inbound

import (
	"bufio"
	"bytes"
	"cmp"
	"net/textproto"
	"regexp"
	"slices"
	"strings"

	"github.com/jhillyerd/enmime/v2"
)

// mostHeader is more than any mail server lets through.
const mostHeader = 256 << 10

// header is read apart from the body, so that a broken body leaves its sender known.
type header textproto.MIMEHeader

type noComplaints struct{}

func (noComplaints) AddError(_, _ string, _ ...any)   {}
func (noComplaints) AddWarning(_, _ string, _ ...any) {}

func readHeader(raw []byte) header {
	h, _ := enmime.ReadHeader(bufio.NewReader(bytes.NewReader(raw[:min(len(raw), mostHeader)])), noComplaints{}) // the body's reader reports it
	return header(h)
}

func (h header) raw(key string) string { return textproto.MIMEHeader(h).Get(key) }

func (h header) get(key string) string { return enmime.DecodeRFC2047(h.raw(key)) }

func (h header) has(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return len(textproto.MIMEHeader(h).Values(key)) > 0 })
}

// keyword is a header's first word, without comments or parameters.
func (h header) keyword(key string) string {
	words := strings.FieldsFunc(strings.ToLower(h.raw(key)), func(r rune) bool { return strings.ContainsRune(" \t;(", r) })
	return cmp.Or(words...)
}

func (h header) from() string {
	if list, err := enmime.ParseAddressList(h.raw("From")); err == nil && len(list) > 0 {
		return field(list[0].Address)
	}
	return cmp.Or(field(h.get("From")), "nobody")
}

var (
	daemon    = regexp.MustCompile(`(?i)^(mailer-daemon|postmaster)\b`)
	robot     = regexp.MustCompile(`(?i)^(no-?reply|do-?not-?reply|owner-[^@]*|[^@]*-(request|bounces))@`)
	awayTopic = regexp.MustCompile(`(?i)^(auto:|auto(matic)?[ -]?(reply|response)|out of (the )?office( auto-?reply)?(:|$)|` +
		`automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática|risposta automatica|automatisch antwoord)`)
)

// answersByItself reports a bounce, a receipt, an auto-reply or a letter of
// our own: whatever it quotes, it holds no orders.
func (h header) answersByItself() bool {
	return h.fromDaemon() || h.keyword("Auto-Submitted") == "auto-replied" || h.keyword("Precedence") == "auto_reply" ||
		h.has("X-Autoreply", "X-Autorespond") || awayTopic.MatchString(h.get("Subject")) || letterIn(h.raw("Message-Id")) != ""
}

func (h header) fromDaemon() bool {
	return h.keyword("Content-Type") == "multipart/report" || h.has("X-Failed-Recipients") || daemon.MatchString(h.from())
}

// automatic reports mail that must get no reply (RFC 3834, 2).
func (h header) automatic() bool {
	return h.answersByItself() || !slices.Contains([]string{"", "no"}, h.keyword("Auto-Submitted")) ||
		slices.Contains([]string{"bulk", "list", "junk"}, h.keyword("Precedence")) ||
		h.has("List-Id", "List-Post", "List-Unsubscribe") || h.keyword("Return-Path") == "<>" || robot.MatchString(h.from())
}
