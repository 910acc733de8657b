package pdf

import (
	"bytes"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

const (
	uriAction = 3    // the kind of action that opens an address, in PDFium's fpdf_doc.h
	maxLinks  = 2000 // on a page, those within the document included
)

// readLinks notes the page's link annotations that lead out of the document.
func (r *pageReader) readLinks(document, page uint64) {
	const position, handle, results = 0, 1, 2 // slots; PDFium counts in the first
	r.memory.Write(uint32(r.slot(position)), make([]byte, 4))
	for range maxLinks {
		if r.call("FPDFLink_Enumerate", page, r.slot(position), r.slot(handle)) == 0 {
			return
		}
		link := uint64(r.uint(handle))
		action := r.call("FPDFLink_GetAction", link)
		if action == 0 || r.call("FPDFAction_GetType", action) != uriAction || r.call("FPDFLink_GetAnnotRect", link, r.slot(results)) == 0 {
			continue
		}
		box := r.toPage.box(r.float(results), r.float(results+1), r.float(results+2), r.float(results+3))
		length := r.call("FPDFAction_GetURIPath", document, action, r.slot(results), scratchSize-4*results)
		if target := bytes.TrimRight(r.bytes(results, length), "\x00"); len(target) > 0 {
			r.Links = append(r.Links, layout.Link{Box: box, Target: string(target)})
		}
	}
}
