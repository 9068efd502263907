package document

import (
	"strconv"
	"strings"

	"github.com/gomutex/godocx/wml/ctypes"
	"github.com/gomutex/godocx/wml/stypes"
)

// id is the style's name in a Word file's markup, as in Heading1.
func (s *style) id() string {
	return strings.ToUpper(s.name[:1]) + strings.ReplaceAll(s.name[1:], " ", "")
}

func (s *style) forWord() ctypes.Style {
	word := ctypes.Style{
		ID: new(s.id()), Name: ctypes.NewCTString(s.name), Type: new(stypes.StyleTypeParagraph), QFormat: onOff(true),
		ParaProp: s.paragraphProperties(),
		RunProp: &ctypes.RunProperty{
			Fonts: &ctypes.RunFonts{Ascii: s.face.family, HAnsi: s.face.family, CS: s.face.family},
			Bold:  onOff(s.face.bold), Italic: onOff(s.face.italic), NoGrammar: onOff(true),
			Color: ctypes.NewColor(s.colour.hex()), Size: ctypes.NewFontSize(uint64(2 * s.size)),
			Lang: &ctypes.Lang{Val: new("en-GB")},
		},
	}
	if s == bodyStyle {
		word.Default = new(stypes.OnOffOne)
	}
	return word
}

func (s *style) paragraphProperties() *ctypes.ParagraphProp {
	left, _ := s.margins()
	p := &ctypes.ParagraphProp{
		KeepNext: onOff(s.keepNext), WindowControl: onOff(true), Shading: s.fill.shading(), Justification: s.align.justification(),
		Spacing: lineSpacing(s.size), Indent: &ctypes.Indent{Left: new(twips(left))},
		CtxlSpacing: onOff(s == listStyle || s == fixedStyle || s == quoteStyle),
		Border:      &ctypes.ParaBorder{Bottom: s.under.border(s.pad)},
	}
	p.Spacing.Before, p.Spacing.After = new(uint64(twips(s.before))), new(uint64(twips(s.after)))
	// Word pads a paragraph only inside borders. There is none on the right,
	// which godocx would write before the bottom one, against the schema.
	if s.fill != 0 {
		edge := rule{s.fill, 0.5}
		p.Border = &ctypes.ParaBorder{Top: edge.border(s.pad), Left: edge.border(left), Bottom: edge.border(s.pad)}
	}
	if s.bar != 0 {
		p.Border.Left = rule{s.bar, barWidth}.border(s.pad)
	}
	if s.level > 0 {
		p.OutlineLvl = ctypes.NewDecimalNum(s.level - 1)
	}
	if s.bulleted {
		p.NumProp, p.Indent.Hanging = &ctypes.NumProp{NumID: ctypes.NewDecimalNum(1)}, new(uint64(twips(left-2)))
	}
	return p
}

func lineSpacing(size float64) *ctypes.Spacing {
	return &ctypes.Spacing{Line: new(twips(leading * size)), LineRule: new(stypes.LineSpacingRuleAtLeast)}
}

func (a alignment) justification() *ctypes.GenSingleStrVal[stypes.Justification] {
	return ctypes.NewGenSingleStrVal([]stypes.Justification{stypes.JustificationLeft, stypes.JustificationCenter, stypes.JustificationRight}[a])
}

func (c colour) shading() *ctypes.Shading {
	if c == 0 {
		return nil
	}
	return &ctypes.Shading{Val: stypes.ShdClear, Color: new("auto"), Fill: new(c.hex())}
}

// border has its weight in eighths of a point, and its distance in whole ones.
func (r rule) border(distance float64) *ctypes.Border {
	if r.weight == 0 {
		return nil
	}
	return ctypes.NewCellBorder(stypes.BorderStyleSingle, r.colour.hex(), strconv.Itoa(int(distance)), int(8*r.weight))
}
