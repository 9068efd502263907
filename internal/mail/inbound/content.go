package inbound

import (
	"bytes"
	"cmp"
	"errors"
	"mime"
	"slices"
	"strings"

	"github.com/jhillyerd/enmime/v2"

	"github.com/postmatch/postmatch/internal/mail/body"
	"github.com/postmatch/postmatch/internal/orderfile"
	"github.com/postmatch/postmatch/internal/textfile"
)

const (
	mostFiles = 10
	// mostEnclosures is how deep messages may be attached to one another.
	mostEnclosures = 3
	mostHTML       = 4 << 20
)

var (
	errTooMany = errors.New("only ten attachments are read")
	errTooLong = errors.New("it holds over 1 MB of text")
	errPicture = errors.New("it is not text, Word or a spreadsheet")
	errWinmail = errors.New("it is in Outlook's own format: send the message as plain text or HTML")
	errDamaged = errors.New("it was damaged on its way")

	// machinery lists the parts that no person thinks of as attachments.
	machinery = []string{"application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature",
		"application/pgp-keys", "text/vcard", "text/x-vcard", "application/applefile"}
	extensions = map[string]string{"text/csv": ".csv", "text/tab-separated-values": ".tsv", "application/pdf": ".pdf", "application/msword": ".doc"}
)

// content is what a person would see in a message.
type content struct {
	body  body.Body
	files []file
	// tabular says that the body has a table.
	tabular bool
	// fault is why the body could not be read in full.
	fault error
}

// file is an attachment, or else why it could not be read.
type file struct {
	name  string
	lines body.Body
	err   error
}

func (c *content) read(part *enmime.Part, enclosures int) {
	inline := part.Disposition != "attachment" && part.FileName == ""
	switch kind := cmp.Or(part.ContentType, "text/plain"); {
	case kind == "multipart/alternative" && part.FirstChild != nil:
		c.readAlternatives(part, enclosures)
	case part.FirstChild != nil:
		for child := part.FirstChild; child != nil; child = child.NextSibling {
			c.read(child, enclosures)
		}
	case slices.Contains(machinery, kind), strings.HasPrefix(kind, "image/") && part.ContentID != "":
	case inline && (kind == "text/plain" || kind == "text/html" || strings.HasPrefix(kind, "multipart/")):
		lines, tabular, err := readText(part)
		c.body, c.tabular, c.fault = append(c.body, lines...), c.tabular || tabular, cmp.Or(c.fault, err)
	case len(c.files) >= mostFiles:
		c.files = append(c.files[:mostFiles], file{name: "and others", err: errTooMany})
	case (kind == "message/rfc822" || strings.HasSuffix(part.FileName, ".eml")) && enclosures < mostEnclosures:
		c.readEnclosure(part, enclosures+1)
	default:
		lines, err := readFile(part)
		c.files = append(c.files, file{cmp.Or(field(part.FileName), "with no name"), lines, err})
	}
}

// readAlternatives takes the first, which is the plain one, unless it has lost
// the orders or a table's columns.
func (c *content) readAlternatives(part *enmime.Part, enclosures int) {
	var best content
	for child := part.FirstChild; child != nil; child = child.NextSibling {
		other := content{files: c.files}
		other.read(child, enclosures)
		c.files = other.files
		if child == part.FirstChild || other.fault == nil && other.betterThan(best) {
			best = other
		}
	}
	c.body, c.tabular, c.fault = append(c.body, best.body...), c.tabular || best.tabular, cmp.Or(c.fault, best.fault)
}

func (c *content) betterThan(plain content) bool {
	return len(plain.body.Filled()) == 0 || c.tabular || c.body.NamesClub() && !plain.body.NamesClub()
}

// readEnclosure treats a message that is attached as a file of its own words.
func (c *content) readEnclosure(part *enmime.Part, enclosures int) {
	name := cmp.Or(field(part.FileName), "message")
	root, err := parser.ReadParts(bytes.NewReader(part.Content))
	if err != nil {
		c.files = append(c.files, file{name: name, err: errDamaged})
		return
	}
	inner := content{files: append(c.files, file{})}
	at := len(c.files)
	inner.read(root, enclosures)
	inner.files[at] = file{name, inner.body.Cast(), inner.fault}
	c.files = inner.files
}

func readText(part *enmime.Part) (lines body.Body, tabular bool, err error) {
	text := strings.TrimPrefix(clean(string(part.Content)), "\uFEFF")
	_, parameters, _ := mime.ParseMediaType(part.Header.Get("Content-Type")) // if it is malformed, the text is not flowed
	switch {
	case damaged(part):
		return nil, false, errDamaged
	case part.ContentType == "text/html" && len(text) <= mostHTML:
		lines, tabular, err = body.HTML(text)
	case len(text) > orderfile.MostText:
		return body.Plain(clean(text[:mostShown])), false, errTooLong
	case strings.EqualFold(parameters["format"], "flowed"):
		lines = body.Flowed(text, strings.EqualFold(parameters["delsp"], "yes"))
	default:
		lines = body.Plain(text)
	}
	return lines, tabular, err
}

func damaged(part *enmime.Part) bool {
	return slices.ContainsFunc(part.Errors, func(e *enmime.Error) bool { return e.Severe || e.Name == enmime.ErrorContentEncoding })
}

func readFile(part *enmime.Part) (body.Body, error) {
	switch kind, _, _ := strings.Cut(part.ContentType, "/"); {
	case damaged(part):
		return nil, errDamaged
	case kind == "image", kind == "audio", kind == "video":
		return nil, errPicture
	case part.ContentType == "application/ms-tnef":
		return nil, errWinmail
	case part.ContentType == "text/html":
		lines, _, err := readText(part)
		return lines.Cast(), err
	}
	text, err := orderfile.Text(cmp.Or(part.FileName, extensions[part.ContentType]), part.Content)
	if _, binary := errors.AsType[*textfile.EncodingError](err); binary && bytes.IndexByte(part.Content, 0) >= 0 {
		err = errPicture
	}
	return body.Plain(clean(text)).Cast(), err
}
