package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

// These keep a paper's card within two screens.
const (
	cardRows    = 8 // under each heading
	sharedShown = 5
	originWidth = 70
)

// cardWidths keep a row within a wide terminal.
var cardWidths = map[string]int{"name": 44, "dataset": 24, "metric": 20, "method": 30, "setting": 24, "best other": 30, "title": 60}

// writeCard writes a paper's card for the terminal, with at most so many rows under each heading, or all if that is 0.
func writeCard(w io.Writer, card *analysis.Card, limit int) error {
	type section struct {
		heading string
		rows    *graph.Table
	}
	var sections []section
	for _, group := range []struct{ heading, role, kind string }{
		{"Proposes", "proposed", ""}, {"Compares with", "baseline", "method"},
		{"Methods used", "", "method"}, {"Datasets", "", "dataset"}, {"Metrics", "", "metric"},
	} {
		sections = append(sections, section{group.heading, takeMarkers(card, group.role, group.kind).Table()})
	}
	sections = append(sections,
		section{"Main scores", scoresForTerminal(card.Scores)}, section{"Most similar papers", similarForTerminal(card.Similar)})
	var out strings.Builder
	err := writeHeader(&out, card.Header.Rows[0])
	for _, s := range sections {
		err = errors.Join(err, writeSection(&out, s.heading, s.rows, limit))
	}
	if tasks := takeMarkers(card, "", "task"); len(tasks.Rows) > 0 { // they seldom have an origin, so a line holds them
		var named []string
		for _, row := range tasks.Rows {
			named = append(named, table.Printable(row.Name))
		}
		fmt.Fprintf(&out, "\nTasks\n  %s\n", table.FirstOf(named, limit))
	}
	_, failed := io.WriteString(w, out.String())
	return errors.Join(err, failed)
}

// cardMarker is a marker as a card shows it.
type cardMarker struct {
	Name   string
	Page   int `table:",null"`
	Origin string
}

// takeMarkers takes the markers of a role and a kind off the card. Either may be empty, for any.
func takeMarkers(card *analysis.Card, role, kind string) *table.Answer[cardMarker] {
	taken := &table.Answer[cardMarker]{}
	card.Markers.Rows = slices.DeleteFunc(card.Markers.Rows, func(u analysis.Use) bool {
		if role != "" && u.Role != role || kind != "" && u.Kind != kind {
			return false
		}
		if kind == "" {
			u.Name = fmt.Sprintf("%s (%s)", table.Shorten(u.Name, cardWidths["name"]-len(" (dataset)")), u.Kind)
		}
		taken.Rows = append(taken.Rows, cardMarker{Name: u.Name, Page: u.Page, Origin: describeOrigin(u)})
		return true
	})
	return taken
}

// describeOrigin names a marker's origin, with any doubt about it. It is empty if there is none.
func describeOrigin(u analysis.Use) string {
	switch {
	case u.OriginTitle == "":
		return ""
	case u.OriginID == u.PaperID:
		return "this paper"
	}
	title := dated(table.Shorten(u.OriginTitle, originWidth), u.OriginYear)
	if u.OriginStatus != "clear" {
		title += fmt.Sprintf(" [%s]", u.OriginStatus)
	}
	return title
}

func writeSection(out *strings.Builder, heading string, t *graph.Table, limit int) error {
	if len(t.Rows) == 0 {
		return nil
	}
	if limit > 0 && len(t.Rows) > limit {
		heading += fmt.Sprintf(" (%d of %d; --limit 0 shows all)", limit, len(t.Rows))
		t.Rows = t.Rows[:limit]
	}
	var rows strings.Builder
	err := narrowed(t, cardWidths).WriteText(&rows)
	fmt.Fprintf(out, "\n%s\n", heading)
	for line := range strings.Lines(rows.String()) {
		out.WriteString("  " + line)
	}
	return err
}

func writeHeader(w io.Writer, p analysis.Header) error {
	var out strings.Builder
	line := func(head, text string) {
		if text = strings.TrimSpace(text); text != "" {
			fmt.Fprintf(&out, "  %-9s %s\n", head, table.Printable(text))
		}
	}
	fmt.Fprintln(&out, table.Printable(p.Title))
	line("Authors", table.Shorten(strings.Join(p.Authors, ", "), authorsWidth))
	line("Published", p.Venue+" "+table.Text(table.OrNull(p.Year)))
	line("At", strings.Join(p.Institutions, "; "))
	line("Countries", strings.Join(p.Countries, ", "))
	line("DOI", p.DOI)
	line("arXiv", p.Arxiv)
	for _, address := range p.Code {
		line("Code", address)
	}
	line("File", p.File)
	line("Cites", fmt.Sprintf("%s; cited by %d of the loaded papers", table.Count(p.References, "work"), p.CitedBy))
	for _, warning := range p.Warnings {
		line("Warning", warning)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// scoresForTerminal shows the values as they are printed.
func scoresForTerminal(scores *table.Answer[analysis.MainScore]) *graph.Table {
	t := scores.Select("dataset", "metric", "method", "printed", "rival", "rival_printed", "setting", "table", "page")
	t.Columns = []string{"dataset", "metric", "method", "value", "best other", "its value", "setting", "table", "page"}
	return narrowed(t, cardWidths)
}

func similarForTerminal(similar *table.Answer[analysis.SimilarPaper]) *graph.Table {
	for i, p := range similar.Rows {
		similar.Rows[i].Shared = []string{table.FirstOf(p.Shared, sharedShown)}
	}
	return similar.Select("title", "year", "similarity", "shared")
}
