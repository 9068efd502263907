package document

import "html/template"

// HTMLBlocks renders blocks as part of a page that has its own stylesheet.
// The nth Section gets the id "section-n".
func HTMLBlocks(blocks []Block) template.HTML {
	var w htmlWriter
	for _, b := range blocks {
		w.block(b)
	}
	return template.HTML(w.out.String()) // htmlWriter.text has escaped it
}
