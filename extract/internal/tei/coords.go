package tei

import (
	"strconv"
	"strings"

	"github.com/beevik/etree"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// line is a box in an element's coords, which GROBID writes as "page,x,y,width,height;..." with a box for each line.
type line struct {
	page  int
	width float64
}

func linesOf(e *etree.Element) (lines []line) {
	const pageField, widthField, fields = 0, 3, 5
	for box := range strings.SplitSeq(e.SelectAttrValue("coords", ""), ";") {
		numbers := strings.Split(box, ",")
		if len(numbers) != fields {
			continue
		}
		page, _ := strconv.Atoi(numbers[pageField])
		if width, _ := strconv.ParseFloat(numbers[widthField], 64); page > 0 && width >= 0 {
			lines = append(lines, line{page: page, width: width})
		}
	}
	return lines
}

// pageOf returns the page on which an element starts, or 0.
func pageOf(e *etree.Element) int {
	if lines := linesOf(e); len(lines) > 0 {
		return lines[0].page
	}
	return 0
}

// pagesOf says on which pages the text of an element stands, which fills the given bytes. Where it runs over the
// end of a page, the break is put as far into the text as it lies along the lines.
func pagesOf(e *etree.Element, text doc.Span) (starts []doc.PageStart) {
	lines, total, passed := linesOf(e), 0.0, 0.0
	for _, l := range lines {
		total += l.width
	}
	for i, l := range lines {
		if i == 0 || l.page != lines[i-1].page {
			share := passed / max(total, 1)
			starts = append(starts, doc.PageStart{Offset: text.Start + int(share*float64(text.End-text.Start)), Page: l.page})
		}
		passed += l.width
	}
	return starts
}
