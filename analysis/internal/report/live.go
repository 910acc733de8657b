package report

import (
	"context"
	"io"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/layout"
)

// The methods in this file are for a report that was made Live. It holds one state of the graph in memory,
// and so goes on answering while a run writes the next.

// Stamp stands for the state of the graph that the report shows.
func (r *Report) Stamp() string { return r.stamp }

// Shows reports whether the graph is still as the report has it.
func (r *Report) Shows(ctx context.Context, q ask.Questions) bool {
	stamp, err := StampOf(ctx, q, r.how)
	return err == nil && stamp == r.stamp
}

// WritePage writes the page without its parts, which the script fetches.
func (r *Report) WritePage(w io.Writer) error {
	page, err := r.livePage()
	if err == nil {
		_, err = w.Write(page)
	}
	return err
}

// Consult runs questions on the graph.
type Consult = func(func(ask.Questions) error) error

// Part returns the text of the part that has a name. A marker's picture and BibTeX are slow to make for all, so each marker
// is a part of its own, which is made now. That may need the graph.
func (r *Report) Part(ctx context.Context, name string, consult Consult) (text string, found bool, err error) {
	if number, valid := numberIn(name, papersPart, r.Page.PaperParts); valid {
		part, err := r.scores.paperPart(number)
		return part.Text, true, err
	}
	place, valid := numberIn(name, markersPart, len(r.Page.Markers))
	if !valid {
		return "", false, nil
	}
	m, own := r.Page.Markers[place], r.scores.ofMarkers[place]
	if err := r.addLineage(ctx, &own, m.Name, r.catalog.lineageOf(m.Key, m.Name), layout.MostTries); err != nil {
		return "", true, err
	}
	if m.Traced {
		_ = consult(func(q ask.Questions) error { // without the graph, the view names the command that gives the entry
			origins, err := q.Origins(ctx, []string{m.Key})
			if err != nil {
				return err
			}
			entries, err := q.BibTeX(ctx, origins)
			own.BibTeX = entries[m.Key]
			return err
		})
	}
	part, err := partOf(nil, markersPart, place, []MarkerDetails{own})
	return part.Text, true, err
}

// numberIn returns the number in the name of a part, if that is one of so many parts of a kind.
func numberIn(name, kind string, parts int) (number int, valid bool) {
	digits, ofKind := strings.CutPrefix(name, kind)
	number, err := strconv.Atoi(digits)
	return number, ofKind && err == nil && number >= 0 && number < parts
}

// Paper returns the loaded paper that has an id. It is zero if there is none.
func (r *Report) Paper(id string) ask.LoadedPaper {
	if place := r.places.PaperPlace(id); place != ask.Nowhere {
		return r.catalog.Loaded[place]
	}
	return ask.LoadedPaper{}
}

// Result returns which of the results in a paper's facts has an address.
func (r *Report) Result(paperID, address string) (index int, found bool) {
	for _, dataset := range r.scores.scored[paperID] {
		for _, s := range dataset.Scores {
			if s.Address == address {
				return s.Result, true
			}
		}
	}
	return 0, false
}
