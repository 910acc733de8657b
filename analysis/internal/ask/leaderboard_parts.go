package ask

import (
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/internal/output/table"
)

// selection is the scores of one ranking, with what is to be said of those that it leaves out.
type selection struct {
	papers []board.Paper
	title  string // the dataset, with its subset and split
	notes  []string
}

// narrow keeps the scores on one part of the dataset: the one that is asked for, or else the most reported.
func (s *selection) narrow(axis board.Axis, asked string) error {
	parts := axis.Parts(s.papers)
	if strings.EqualFold(asked, board.All) {
		if len(parts) > 1 {
			s.notes = append(s.notes, fmt.Sprintf("This ranking mixes %ss: %s.", axis.Name, listParts(parts)))
		}
		return nil
	}
	at := slices.IndexFunc(parts, func(p board.Part) bool { return asked == "" || axis.Is(p, asked) })
	if at < 0 {
		return fmt.Errorf("no score on %s has the %s %q; there are %s", s.title, axis.Name, asked, listParts(parts))
	}
	part, others := parts[at], slices.Delete(slices.Clone(parts), at, at+1)
	s.keep(axis, part, len(others) > 0)
	if len(others) > 0 {
		s.notes = append(s.notes, fmt.Sprintf("Ranked apart, for --%s: %s.", axis.Name, listParts(others)))
	}
	return nil
}

// each returns a selection for each part of the dataset, the most reported first.
func (s *selection) each(axis board.Axis) (all []selection) {
	parts := axis.Parts(s.papers)
	for _, part := range parts {
		narrowed := selection{papers: s.papers, title: s.title, notes: slices.Clone(s.notes)}
		narrowed.keep(axis, part, len(parts) > 1)
		all = append(all, narrowed)
	}
	return all
}

// keep keeps the scores on a part, which may be one of several.
func (s *selection) keep(axis board.Axis, part board.Part, ofSeveral bool) {
	s.papers = axis.Narrow(s.papers, part)
	if part.Name != axis.Default {
		s.title += " " + part.Name
	}
	switch {
	case part.Adopts:
		s.notes = append(s.notes, fmt.Sprintf("Scores whose table names no %s count as %s.", axis.Name, part.Name))
	case part.Name == board.Splits.Default && ofSeveral:
		s.notes = append(s.notes, "These are the scores whose table names no split, so they may be of several.")
	}
}

// reported is a dataset, a part of one or a metric, with the number of papers that have scores for it.
type reported struct {
	Name   string
	Papers int
}

func listParts(parts []board.Part) string {
	return listReported(parts, func(p board.Part) reported { return reported{Name: p.Name, Papers: p.Papers} })
}

func listMetrics(metrics []board.Metric) string {
	return listReported(metrics, func(m board.Metric) reported { return reported{Name: m.Name, Papers: m.Papers} })
}

// maxListed keeps a list to two lines.
const maxListed = 10

func listReported[T any](all []T, describe func(T) reported) string {
	var named []string
	for _, each := range all[:min(len(all), maxListed)] {
		r := describe(each)
		named = append(named, fmt.Sprintf("%s (%s)", r.Name, table.Count(r.Papers, "paper")))
	}
	if more := len(all) - len(named); more > 0 {
		named = append(named, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(named, ", ")
}
