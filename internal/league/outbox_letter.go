package league

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/postmatch/postmatch/internal/document"
	"github.com/postmatch/postmatch/internal/game"
	"github.com/postmatch/postmatch/internal/store"
)

// errStale says that a letter has lost its point since it was queued.
var errStale = errors.New("the letter is no longer wanted")

// Letter is one message, ready to be composed.
type Letter struct {
	// ID is letters and digits, and the same at every attempt.
	ID      string
	League  string
	To      Person
	Subject string
	// Document is what it says, unless Reply is set.
	Document document.Document
	Reply    *Reply
	// Attachment is the format in which Document is also attached, and
	// FileName is that file's name without its extension.
	Attachment Attachment
	FileName   string
	// Sheet, if set, is the club's next orders. It alone holds the passcode.
	Sheet string
}

func (p *press) letter(ctx context.Context, row store.Letter) (Letter, error) {
	l := p.league
	letter := Letter{ID: string(row.ID), League: l.Name(), Subject: row.Subject, Attachment: NoAttachment}
	var to store.Member
	err := l.db.Read(ctx, l.row.ID, func(r *store.Reader) error {
		if err := p.refresh(r); err != nil {
			return err
		}
		members, err := r.Members()
		if err != nil {
			return err
		}
		var ok bool
		if to, ok = serving(members, withID(row.Member)); !ok {
			return errStale
		}
		letter.To = Person{to.Name, to.Email}
		switch row.Kind {
		case store.Report:
			return p.report(r, row.Turn, to, &letter)
		case store.Notice:
			letter.Document = notice(row)
		case store.Reminder:
			return p.reminder(r, row, to, &letter)
		case store.Sheet:
			now, err := p.position(r)
			if letter.Document = notice(row); err == nil {
				letter.Sheet, err = l.sheet(r, now, to.Club)
			}
			return err
		case store.Reply:
			return json.Unmarshal(row.Body, &letter.Reply)
		}
		return nil
	})
	if err == nil && row.Kind == store.SignIn {
		letter.Document, err = l.signInLetter(ctx, to, p.baseURL)
	}
	return letter, err
}

func notice(row store.Letter) document.Document {
	d := document.Document{Title: row.Subject}
	for paragraph := range strings.SplitSeq(string(row.Body), "\n") {
		d.Add(document.Paragraph(paragraph))
	}
	return d
}

func (p *press) report(r *store.Reader, turn int, to store.Member, letter *Letter) error {
	edition, err := p.edition(r, turn)
	if err != nil {
		return err
	}
	letter.Document = edition.For(game.Reader{Club: to.Club, GM: to.Club == 0}).Document()
	letter.FileName = fmt.Sprintf("%s turn %d", p.league.Name(), turn)
	if letter.Attachment, err = attachmentOf(r, to.ID); err != nil {
		return err
	}
	now, err := p.position(r)
	if err != nil || now.turn != turn+1 {
		return err
	}
	deadlines, err := deadlinesFor(r, game.Reader{})
	if deadlines != nil {
		when := document.Notice(strings.TrimSpace(strings.Join(deadlines.Lines(), " ") + " " + deadlines.Alert()))
		letter.Document.Blocks = slices.Concat([]document.Block{when}, letter.Document.Blocks)
	}
	if err == nil && to.Club != 0 {
		letter.Sheet, err = p.league.sheet(r, now, to.Club)
	}
	return err
}
