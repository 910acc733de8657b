package grid

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/text/token"
)

// captionOf returns a table's caption, which for one that goes on from another page stands there.
func captionOf(f doc.Figure) string {
	if f.Continues != nil {
		return cmp.Or(captionOf(*f.Continues), f.Caption.Text)
	}
	return f.Caption.Text
}

// setCaptions gives each grid the clause of the caption that is about it, and a caption without the clauses about the others.
func setCaptions(grids []Grid, caption string) {
	var clauses []clause
	if len(grids) > 1 {
		clauses = slices.Concat(clausesOf(caption, placeMark), clausesOf(caption, letterMark))
	}
	owners := ownersOf(clauses, grids)
	for i := range grids {
		g, kept := &grids[i], []byte(caption)
		printed := g.Subcaption
		for c, clause := range clauses {
			if slices.Contains(owners[c], i) {
				g.Subcaption = tidy(g.Subcaption + " " + clause.words.Of(caption))
				for _, link := range clause.links(caption) {
					blank(kept, link)
				}
			} else if len(owners[c]) > 0 {
				blank(kept, clause.Span)
			}
		}
		g.Caption = tidy(string(kept) + " " + g.Title + " " + printed)
	}
}

func blank(text []byte, s token.Span) { copy(text[s.Start:], strings.Repeat(" ", s.End-s.Start)) }

func tidy(text string) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(text), " "), " .", ".")
}
