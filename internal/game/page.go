package game

import (
	"encoding/json"

	"github.com/postmatch/postmatch/internal/document"
)

// Page is a view for one reader. Its JSON is the view itself.
type Page interface {
	json.Marshaler
	Document() document.Document
}

// NewPage returns the page of a view, which is set only if a document is asked for.
func NewPage[View any](view View, set func() document.Document) Page { return page[View]{view, set} }

type page[View any] struct {
	view View
	set  func() document.Document
}

func (p page[View]) MarshalJSON() ([]byte, error) { return json.Marshal(p.view) }
func (p page[View]) Document() document.Document  { return p.set() }
