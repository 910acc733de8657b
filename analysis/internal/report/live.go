package report

import (
	"context"
	"io"
	"slices"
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
	if at := slices.IndexFunc(r.Parts, func(p Part) bool { return p.Name == name }); at >= 0 {
		return r.Parts[at].Text, true, nil
	}
	number, ofMarkers := strings.CutPrefix(name, "markers-")
	place, notNumber := strconv.Atoi(number)
	if valid := ofMarkers && notNumber == nil && place >= 0 && place < len(r.Page.Markers); !valid {
		return "", false, nil
	}
	m, own := r.Page.Markers[place], r.details.ofMarkers[place]
	if err := r.details.addLineage(ctx, &own, m.Name, r.details.lineageOf(m.Key, m.Name), layout.MostTries); err != nil {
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
	part, err := MarkerPart(place, []MarkerDetails{own})
	return part.Text, true, err
}

// Paper returns the loaded paper that has an id. It is zero if there is none.
func (r *Report) Paper(id string) ask.LoadedPaper {
	if place := r.all.PaperPlace(id); place != ask.Nowhere {
		return r.all.Papers[place]
	}
	return ask.LoadedPaper{}
}

// Result returns which of the results in a paper's facts has an address.
func (r *Report) Result(paperID, address string) (index int, found bool) {
	if place := r.all.PaperPlace(paperID); place != ask.Nowhere {
		for _, dataset := range r.details.scored[place] {
			for _, s := range dataset.Scores {
				if s.Address == address {
					return s.Result, true
				}
			}
		}
	}
	return 0, false
}
