package body

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/postmatch/postmatch/internal/orderfile"
)

var (
	unseen = strings.Fields("head script style title template del s strike")
	blocks = strings.Fields("address article aside blockquote caption dd div dl dt fieldset figure footer form " +
		"h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section table ul")

	unseenStyle = regexp.MustCompile(`(?i)display\s*:\s*none|text-decoration[^;]*line-through`)
	preStyle    = regexp.MustCompile(`(?i)white-space(-collapse)?\s*:\s*pre`)
	// Gmail indents with a blockquote that has no border.
	indentStyle = regexp.MustCompile(`(?i)border\s*:\s*(none|medium)`)
	quoteClass  = regexp.MustCompile(`(?i)yahoo_quoted|protonmail_quote`)
	spaces      = regexp.MustCompile(`[ \t\r\n\f]+`)
)

// HTML reads text/html as a mail program would show it, leaving out what is
// struck through. It reports whether a table outside any quotation has columns.
func HTML(source string) (b Body, tabular bool, err error) {
	root, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return nil, false, err
	}
	var p page
	p.node(root)
	p.endBlock()
	return p.body.requoted(), p.tabular, nil
}

// page lays out HTML in lines.
type page struct {
	body    Body
	line    []byte
	depth   int
	pre     bool
	tabular bool
}

func (p *page) node(n *html.Node) {
	style := attribute(n, "style")
	switch {
	case n.Type == html.TextNode:
		p.text(n.Data)
	case n.Type == html.CommentNode, slices.Contains(unseen, n.Data), unseenStyle.MatchString(style):
	case n.Data == "br":
		p.endLine()
	case n.Data == "tr":
		p.row(n)
	default:
		p.element(n, style)
	}
}

func (p *page) element(n *html.Node, style string) {
	block, depth, pre := slices.Contains(blocks, n.Data), p.depth, p.pre
	if block {
		p.endBlock()
	}
	cited := attribute(n, "type") == "cite" || !indentStyle.MatchString(style)
	if n.Data == "blockquote" && cited || block && quoteClass.MatchString(attribute(n, "class")) {
		p.depth++
	}
	p.pre = pre || n.Data == "pre" || preStyle.MatchString(style)
	for child := range n.ChildNodes() {
		p.node(child)
	}
	if block {
		p.endBlock()
	}
	p.depth, p.pre = depth, pre
}

func (p *page) text(text string) {
	if p.pre {
		for i, line := range strings.Split(text, "\n") {
			if i > 0 {
				p.endLine()
			}
			p.line = append(p.line, line...)
		}
		return
	}
	text = spaces.ReplaceAllString(text, " ")
	if len(p.line) == 0 || p.line[len(p.line)-1] == ' ' {
		text = strings.TrimPrefix(text, " ")
	}
	p.line = append(p.line, text...)
}

// row sets a row on one line, unless it only frames a part of the page.
func (p *page) row(n *html.Node) {
	p.endBlock()
	var texts []string
	var framed Body
	filled, quotes := 0, false
	for child := range n.ChildNodes() {
		if child.Type != html.ElementNode {
			continue
		}
		cell := page{depth: p.depth, pre: p.pre}
		cell.node(child)
		cell.endBlock()
		texts, framed = append(texts, cell.body.String()), append(framed, cell.body...)
		filled += min(1, len(cell.body.Filled()))
		p.tabular = p.tabular || cell.tabular
		quotes = quotes || slices.ContainsFunc(cell.body, func(l Line) bool { return l.Depth != p.depth })
	}
	if filled <= 1 || quotes {
		p.body = append(p.body, framed...)
		return
	}
	p.tabular = p.tabular || p.depth == 0
	for _, line := range lines(orderfile.Row(texts)) {
		p.body = append(p.body, Line{Text: line, Depth: p.depth})
	}
}

func (p *page) endBlock() {
	if len(p.line) > 0 {
		p.endLine()
	}
}

func (p *page) endLine() {
	text := strings.TrimRight(strings.ReplaceAll(string(p.line), "\u00a0", " "), " ")
	if text == strings.TrimSpace(signatureMark) {
		text = signatureMark
	}
	p.body, p.line = append(p.body, Line{Text: text, Depth: p.depth}), p.line[:0]
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}
