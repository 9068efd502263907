package inbound

import (
	"slices"
	"strings"
	"testing"
)

func TestAutomaticMail(t *testing.T) {
	for header, want := range map[string]bool{
		"Auto-Submitted: No (a person)":       false,
		"X-Auto-Response-Suppress: All":       false,
		"Subject: Out of office next week...": false,
		"Auto-Submitted: auto-generated":      true,
		"Auto-Submitted: Auto-Replied; x=y":   true,
		"Precedence: bulk":                    true,
		"List-Id: <chat.example.org>":         true,
		"Return-Path: <>":                     true,
		"X-Autoreply: yes":                    true,
		"Subject: Automatic reply: report":    true,
		"From: MAILER-DAEMON":                 true,
		"From: <no-reply@example.org>":        true,
		"Message-ID: <postmatch.A@x>":         true,
	} {
		if got := read(t, header+"\n"+head+text(orders)).Automatic; got != want {
			t.Errorf("%s: got %t", header, got)
		}
	}
	if m := read(t, "Auto-Submitted: auto-replied\n"+toUs+text(edit(letter))); m.Orders+m.Own+m.Bounce != "" {
		t.Errorf("an auto-reply was read: %+v", m)
	}
}

func notification(action string) string {
	return "From: Mail Delivery System <MAILER-DAEMON@example.org>\n" + multipart("report", text("Sorry."),
		"Content-Type: message/delivery-status\n\nAction: "+action+"\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 5.1.1 no\n    such user\n",
		"Content-Type: text/rfc822-headers\n\nIn-Reply-To: <postmatch.OTHER@x>\nMessage-ID:\n <postmatch.LETTER@example.org>\n")
}

func TestBounces(t *testing.T) {
	const prose = "From: MAILER-DAEMON@example.org\nSubject: %\n\nRemote host said: 552 mailbox full\n\nMessage-ID: <postmatch.LETTER@x>\n\n500 in hand"
	for raw, want := range map[string]string{
		notification("failed"):                              "550 5.1.1 no such user",
		notification("delayed"):                             "",
		strings.Replace(prose, "%", "failure notice", 1):    "552 mailbox full",
		strings.Replace(prose, "%", "Warning: delayed", 1):  "",
		strings.Replace(prose, "552 mailbox full", "no", 1): "no reason was given",
	} {
		if m := read(t, raw); m.Bounce != want || !m.Automatic || want != "" && m.Answers != "LETTER" {
			t.Errorf("got %q of %q, want %q", m.Bounce, m.Answers, want)
		}
	}
}

func TestThread(t *testing.T) {
	m := read(t, "References: <a@x>"+strings.Repeat("\n <b@x>", 20)+" <bad id> <c@x>\nSubject: =?utf-8?q?a=0D=0ABcc:_x?=\n"+head+text(orders))
	if len(m.Thread) != mostReferences || m.Thread[0] != "<a@x>" || !slices.Equal(m.Thread[mostReferences-2:], []string{"<c@x>", "<1@example.org>"}) {
		t.Errorf("got %q", m.Thread)
	}
	if m.Subject != "a Bcc: x" {
		t.Errorf("got the subject %q", m.Subject)
	}
}
