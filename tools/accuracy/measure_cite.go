package main

import (
	"context"
	"path/filepath"
	"slices"
	"time"
)

func init() {
	register(measure{
		name: "cite", about: "cite with no workspace, against gold/origins.csv and gold/origins-recent.csv", run: measureCite,
	})
}

// citation is a row of `cite`.
type citation struct {
	Query, Title, Venue, DOI, ArXiv string
	Authors                         []string
	Year                            int
	Doubtful                        bool
}

func (c citation) complete() bool {
	return len(c.Authors) > 0 && c.Year != 0 && c.Venue+c.DOI+c.ArXiv != ""
}

// goldOrigins returns a table of origins, with their titles in the column origin_title.
func (l *lab) goldOrigins(name string) ([]record, error) {
	gold, err := l.table(name, "kind", "name")
	for _, row := range gold {
		row["origin_title"] += row["title"]
	}
	return gold, err
}

var originTables = []string{"gold/origins.csv", "gold/origins-recent.csv"}

// citeScores counts the right entries among all names and among those answered, and the complete ones among those answered.
type citeScores struct{ right, answered, complete share }

func (s *citeScores) add(c citation, gold record, r *report) {
	if isRight := s.right.add(scoreCitation(c, gold, r)); c.Title != "" {
		s.answered.add(isRight)
		s.complete.add(c.complete())
	}
}

func measureCite(ctx context.Context, l *lab, r *report) error {
	alone := []string{"--data", filepath.Join(l.results, "no-workspace"), "--atlas", ""}
	var plain, byKind citeScores
	for _, name := range originTables {
		gold, err := l.goldOrigins(name)
		if err != nil {
			return err
		}
		plain.right, byKind.right = share{}, share{}
		if err := l.scoreCite(ctx, alone, gold, &plain, r); err != nil {
			return err
		}
		for _, kind := range cells(gold, "kind") {
			flags := slices.Concat(alone, []string{"--kind", kind})
			if err := l.scoreCite(ctx, flags, where(gold, "kind", kind), &byKind, &report{}); err != nil {
				return err
			}
		}
		r.figure("right, of "+filepath.Base(name), "%v; with --kind %v", plain.right, byKind.right)
	}
	r.figure("right, of those answered", "%v; with --kind %v", plain.answered, byKind.answered)
	r.figure("with authors, year, and venue or id", "%v", plain.complete)
	return l.timeCite(ctx, alone, r)
}

func (l *lab) scoreCite(ctx context.Context, flags []string, gold []record, scores *citeScores, r *report) error {
	entries, err := l.cite(ctx, flags, cells(gold, "name"))
	for _, row := range gold {
		scores.add(entries[row["name"]], row, r)
	}
	return err
}

func scoreCitation(c citation, gold record, r *report) (right bool) {
	switch {
	case c.Title == "":
		r.mistake("%s %q: no answer", gold["kind"], gold["name"])
	case !sameTitle(c.Title, gold["origin_title"]):
		r.mistake("%s %q: %q, not %q", gold["kind"], gold["name"], c.Title, gold["origin_title"])
	default:
		return true
	}
	return false
}

// cite returns the entry of each name that has one.
func (l *lab) cite(ctx context.Context, flags, names []string) (map[string]citation, error) {
	rows, err := ask[citation](ctx, l.product, "cite", slices.Concat(flags, []string{"--"}, names)...)
	byName := map[string]citation{}
	for _, row := range rows {
		byName[row.Query] = row
	}
	return byName, err
}

func (l *lab) timeCite(ctx context.Context, flags []string, r *report) error {
	times := make([]time.Duration, 11)
	for i := range times {
		start := time.Now()
		if _, err := l.cite(ctx, flags, []string{"ResNet", "Adam", "SQuAD"}); err != nil {
			return err
		}
		times[i] = time.Since(start)
	}
	slices.Sort(times)
	r.timing("seconds for three names, the median", "%.2f", times[len(times)/2].Seconds())
	return nil
}
