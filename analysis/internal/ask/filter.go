package ask

import (
	"context"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/internal/biblio/genre"
	"github.com/markergraph/markergraph/internal/biblio/shelf"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Filter chooses among the loaded papers. A paper must meet every field that is set.
type Filter struct {
	Using []string // the names of markers, all of which it uses
	// About is words that all stand in its title or abstract. Case, hyphens and plurals do not matter. A word that ends in * may go on,
	// words in double quotes stand together, and a bar parts alternatives.
	About     string
	Task      string   // one that it addresses, or a broader one
	In        []string // folders, in one of which it has a file
	NoSurveys bool     // its title is not that of a survey, a review or a tutorial
	WithCode  bool     // it gives the address of its own code or project page
	Since     string   // it was added from this date on, or after this run
}

func (f *Filter) empty() bool {
	return f == nil || len(f.Using) == 0 && f.About == "" && len(f.In) == 0 && !f.NoSurveys && !f.WithCode && f.Since == "" &&
		f.Task == ""
}

// choice is the papers that a filter lets through, and what is to be said about those that it does not.
type choice struct {
	ids     []string // never nil
	undated int      // among them
	notes   []string
}

// candidatePaper has a title and an abstract only if the filter needs them.
type candidatePaper struct {
	ID, Title, Abstract string
	Undated             bool
}

// choose applies the filter, so that the queries of the questions that it returns get the chosen papers as $papers.
// The keys are those of further markers that the papers must use.
func (q Questions) choose(ctx context.Context, keys ...string) (Questions, error) {
	if q.Filter.empty() || q.chosen != nil {
		return q, nil
	}
	c := &choice{ids: []string{}}
	for _, name := range q.Filter.Using {
		m, notes, err := Questions{DB: q.DB}.first(ctx, name) // the kind limits the answer, not the name
		if err != nil {
			return q, err
		}
		keys, c.notes = append(keys, m.Key), append(c.notes, notes...)
	}
	since, err := q.Filter.addedSince()
	if err != nil {
		return q, err
	}
	var task sense
	if q.Filter.Task != "" {
		if task, err = q.task(ctx, q.Filter.Task); err != nil {
			return q, err
		}
	}
	params := q.scoped(neo.Params{
		"task": table.OrNull(task.Key),
		"keys": append([]string{}, keys...), "abstracts": q.Filter.About != "", "withCode": q.Filter.WithCode, "since": since,
	})
	papers, err := q.candidates(ctx, params)
	if err == nil && len(q.Filter.In) > 0 {
		papers, err = q.inFolders(ctx, papers)
	}
	if err == nil && q.Filter.About != "" {
		papers, err = c.about(papers, q.Filter.About)
	}
	if err != nil {
		return q, err
	}
	if q.Filter.NoSurveys {
		papers = c.withoutSurveys(papers)
	}
	for _, p := range papers {
		if c.ids = append(c.ids, p.ID); p.Undated {
			c.undated++
		}
	}
	all, err := q.coverage(ctx)
	c.notes = slices.Insert(c.notes, 0, fmt.Sprintf("Chosen: %d of %s.", len(papers), table.Count(all.Loaded, "paper")))
	q.chosen = c
	return q, err
}

// candidates reads the rows of ask/choose. They are groups, since the driver takes much longer for a row than for a value.
func (q Questions) candidates(ctx context.Context, params neo.Params) (all []candidatePaper, err error) {
	params["titles"], params["stems"] = q.Filter.About != "" || q.Filter.NoSurveys, nil
	if subject, wrong := shelf.ParseSubject(q.Filter.About); wrong == nil {
		if state, _ := q.db().State(ctx); state.Ledger().Has(neo.Markers) { // older releases stored no text to search
			params["stems"] = subject.Stems()
		}
	}
	type group struct {
		IDs, Titles, Abstracts []string
		Undated                bool
	}
	err = neo.Each(ctx, q.db(), "ask/choose", params, func(g group) {
		unread := make([]string, len(g.IDs))
		g.Titles, g.Abstracts = append(g.Titles, unread...), append(g.Abstracts, unread...)
		for i, id := range g.IDs {
			all = append(all, candidatePaper{ID: id, Title: g.Titles[i], Abstract: g.Abstracts[i], Undated: g.Undated})
		}
	})
	return all, err
}

// filterNotes returns what the filter has to say. An answer's own notes follow it.
func (q Questions) filterNotes() []string {
	if q.chosen == nil {
		return nil
	}
	return slices.Clone(q.chosen.notes)
}

func (q Questions) inFolders(ctx context.Context, papers []candidatePaper) ([]candidatePaper, error) {
	all, err := q.shelf(ctx)
	if err != nil {
		return nil, err
	}
	inside := map[string]bool{}
	for _, folder := range q.Filter.In {
		found, err := all.In(folder)
		if err != nil {
			return nil, err
		}
		for _, p := range found {
			inside[p.ID] = true
		}
	}
	return slices.DeleteFunc(papers, func(p candidatePaper) bool { return !inside[p.ID] }), nil
}

func (c *choice) about(papers []candidatePaper, words string) ([]candidatePaper, error) {
	subject, err := shelf.ParseSubject(words)
	if err != nil {
		return nil, err
	}
	unread := 0
	papers = slices.DeleteFunc(papers, func(p candidatePaper) bool {
		fits := subject.Fits(p.Title + " " + p.Abstract)
		if !fits && p.Abstract == "" {
			unread++
		}
		return !fits
	})
	if unread > 0 {
		c.notes = append(c.notes, fmt.Sprintf("Left out by the title alone, for lack of an abstract: %s.", table.Count(unread, "paper")))
	}
	return papers, nil
}

// titleWidth is how much of a title a note gives.
const titleWidth = 50

func (c *choice) withoutSurveys(papers []candidatePaper) []candidatePaper {
	var surveys []string
	papers = slices.DeleteFunc(papers, func(p candidatePaper) bool {
		is := genre.Survey(p.Title)
		if is {
			surveys = append(surveys, "“"+table.Shorten(p.Title, titleWidth)+"”")
		}
		return is
	})
	if slices.Sort(surveys); len(surveys) > 0 {
		c.notes = append(c.notes, fmt.Sprintf("Left out, by the title: %s (%s).", table.Count(len(surveys), "survey"), firstFew(surveys)))
	}
	return papers
}
