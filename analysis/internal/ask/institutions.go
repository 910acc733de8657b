package ask

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/xrash/smetrics"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Institutions is like Countries, for the authors' institutions.
func (q Questions) Institutions(ctx context.Context, how Counting) (*table.Answer[Rate], error) {
	return q.rates(ctx, byInstitution, how, "venue", "tier")
}

// Sectors is like Countries, for academia, industry and other institutions.
func (q Questions) Sectors(ctx context.Context, how Counting) (*table.Answer[Rate], error) {
	return q.rates(ctx, bySector, how, "institution", "country", "venue", "tier", "ror")
}

// SectorPapers lists the papers behind a row of Sectors.
func (q Questions) SectorPapers(ctx context.Context, sector string, how Counting) (*table.Answer[RatedPaper], error) {
	if !isSector(sector) {
		return nil, fmt.Errorf("no sector is called %q; there are %s", sector, strings.Join(sectors, ", "))
	}
	return q.ratedPapers(ctx, bySector, strings.ToLower(sector), how)
}

var sectors = []string{extract.Academia, extract.Industry, extract.Other}

func isSector(name string) bool { return slices.Contains(sectors, strings.ToLower(name)) }

// InstitutionPapers lists the papers behind a row of Institutions. The institution is given by its name, a usual short name, or its ROR id.
func (q Questions) InstitutionPapers(ctx context.Context, name string, how Counting) (*table.Answer[RatedPaper], error) {
	all, err := neo.All[institution](ctx, q.db(), "ask/institutions", nil)
	if err != nil {
		return nil, err
	}
	found, err := findInstitution(all, name)
	switch {
	case err != nil && isSector(name):
		return q.SectorPapers(ctx, name, how)
	case err != nil:
		return nil, err
	}
	return q.ratedPapers(ctx, byInstitution, found, how)
}

type institution struct{ Name, ROR string }

// findInstitution takes the institutions with the most papers first, and suggests those whose names hold an unknown one.
func findInstitution(all []institution, name string) (string, error) {
	const mostSuggested = 5
	folded := names.Fold(name)
	for _, wanted := range []string{folded, names.Fold(extract.UsualInstitution(name))} {
		is := func(i institution) bool {
			return names.Fold(i.Name) == wanted || i.ROR != "" && path.Base(i.ROR) == path.Base(name)
		}
		if at := slices.IndexFunc(all, is); at >= 0 && wanted != "" {
			return all[at].Name, nil
		}
	}
	var like []string
	for _, i := range all {
		if len(like) < mostSuggested && (strings.Contains(names.Fold(i.Name), folded) || isNear(names.Fold(i.Name), folded)) {
			like = append(like, i.Name)
		}
	}
	if len(like) == 0 {
		return "", fmt.Errorf("no institution is called %q", name)
	}
	return "", fmt.Errorf("no institution is called %q; did you mean %s?", name, strings.Join(like, "; "))
}

func isNear(a, b string) bool {
	return smetrics.WagnerFischer(a, b, 1, 1, 1) <= min(maxEdits, len(b)/bytesPerEdit)
}
