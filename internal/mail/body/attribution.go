package body

import (
	"regexp"
	"strings"

	"github.com/postmatch/postmatch/internal/names"
)

// The patterns cover English, German, French, Spanish, Italian, Portuguese,
// Dutch, the Nordic languages, Polish, Russian, Chinese and Japanese.
var (
	wrote = regexp.MustCompile(`(?i)(\b(wrote|writes|schrieb|a écrit|escribió|ha scritto|escreveu|schreef|geschreven|skrev|kirjoitti|napisał|pisze)|` +
		`пишет|писал|写道|のメール)[^:：]*[:：]$|^.{0,20}\d{4}.*<\S+@\S+ ?>[:：]$`)
	opensDate = regexp.MustCompile(`(?i)^(on|am|le|el|il|em|op|den|på|w dniu) .*\d`)
	// dated tells a mail program's line from a press release that ends in "wrote:".
	dated = regexp.MustCompile(`\S@\S|\d[:.]\d\d|\d[/年-]\d+[/月-]\d|(?i:^(on|am|le|el|il|em|op|den) .*\d{4})`)

	originalRule = regexp.MustCompile(`(?i)^[-_ ]{2,}(original message|reply message|ursprüngliche nachricht|original-nachricht|message d['’]origine|mensaje original|` +
		`messaggio originale|mensagem original|oorspronkelijk bericht|ursprungligt meddelande|oprindelig meddelelse|исходное сообщение|原始邮件)[-_ ]{2,}$`)
	forwardRule = regexp.MustCompile(`(?i)^[-_ ]*((begin )?forwarded message|(anfang der )?weitergeleiteten? nachricht|message transféré|début du message réexpédié|` +
		`(inicio del )?mensaje reenviado|(inizio )?messaggio inoltrato|mensagem encaminhada|(begin )?doorgestuurd bericht)[-_ :]*$`)

	fromField  = regexp.MustCompile(`(?i)^\*?(from|von|de|da|van|från|fra|lähettäjä|od|от|发件人|差出人) ?[:：]`)
	otherField = regexp.MustCompile(`(?i)^\*?(sent|date|to|cc|subject|reply-to|gesendet|datum|an|betreff|envoyé|à|objet|enviad[oa]( el| em)?|fecha|para|asunto|assunto|` +
		`inviato|data|a|oggetto|verzonden|aan|onderwerp|skickat|sendt|till?|ämne|emne|lähetetty|vastaanottaja|aihe|wysłano|do|temat|` +
		`отправлено|кому|тема|发送时间|收件人|主题|送信日時|宛先|件名) ?[:：]`)
)

const (
	// longestAttribution spares the patterns a long line.
	longestAttribution = 300
	mostFields         = 12
)

func (b Body) tidy(i int) string {
	if i >= len(b) || len(b[i].Text) > longestAttribution {
		return ""
	}
	return names.Tidy(b[i].Text)
}

// attribution counts the lines at the top that introduce an older message.
func (b Body) attribution() int {
	first := b.tidy(0)
	switch {
	case first == "":
		return 0
	case originalRule.MatchString(first), forwardRule.MatchString(first):
		rest := b[1:]
		for len(rest) > 0 && rest[0].blank() {
			rest = rest[1:]
		}
		if n := rest.fields(); n > 0 {
			return len(b) - len(rest) + n
		}
		return 1
	case strings.Trim(first, "_") == "" && b[1:].fields() > 0:
		return 1 + b[1:].fields()
	case wrote.MatchString(first) && (dated.MatchString(first) || b[1:].opensQuote(b[0].Depth)):
		return 1
	}
	// A long name or address wraps the line.
	if opensDate.MatchString(first) && len(b) > 1 && b[1].Depth == b[0].Depth {
		if both := first + " " + b.tidy(1); wrote.MatchString(both) && dated.MatchString(both) {
			return 2
		}
	}
	return b.fields()
}

// fields counts the lines of a block such as Outlook's From, Sent, To and Subject.
func (b Body) fields() int {
	if !fromField.MatchString(b.tidy(0)) {
		return 0
	}
	n, found := 1, 0
	for i := 1; i < min(len(b), mostFields) && i <= n+1; i++ {
		if otherField.MatchString(b.tidy(i)) {
			n, found = i+1, found+1
		}
	}
	// From, To and Date may head a manager's own memo.
	if found < 2 || found == 2 && !strings.Contains(b[0].Text, "@") {
		return 0
	}
	return n
}

// opensQuote reports whether the first line that says anything is deeper.
func (b Body) opensQuote(depth int) bool {
	for _, l := range b {
		if !l.blank() || l.Depth > depth {
			return l.Depth > depth
		}
	}
	return false
}
