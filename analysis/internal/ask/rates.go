package ask

import (
	"cmp"
	"context"

	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Counting says how rates are counted.
type Counting struct {
	Authors     string // first (the default), all or fractional
	Independent bool   // leave out authors' use of their own markers
}

// What papers are grouped by.
const (
	byCountry     = "country"
	byVenue       = "venue"
	byInstitution = "institution"
	bySector      = "sector"
)

const firstAuthor = "first"

// Rate is what the papers of a country, a venue, an institution or a sector introduced.
// Its counts are whole numbers, unless authors count in fractions.
type Rate struct {
	Institution, Sector                            string
	Country, Venue, Tier                           string
	IntroducingShare                               float64
	ShareLow, ShareHigh                            float64 `table:",optional"` // its 95% interval
	IntroducingPapers                              any
	Papers, Methods, Datasets                      any
	MethodRate, DatasetRate                        float64
	MethodLow, MethodHigh, DatasetLow, DatasetHigh float64 `table:",optional"` // the 95% intervals of the rates
	ROR                                            string  // of an institution
	MethodSquares, DatasetSquares                  float64 `table:"-"`
}

// Countries returns formulas (4) and (5).
func (q Questions) Countries(ctx context.Context, how Counting) (*table.Answer[Rate], error) {
	return q.rates(ctx, byCountry, how, "institution", "sector", "venue", "tier", "ror")
}

// Venues returns formulas (6) and (7).
func (q Questions) Venues(ctx context.Context, how Counting) (*table.Answer[Rate], error) {
	return q.rates(ctx, byVenue, how, "institution", "sector", "country", "ror")
}

func (how Counting) params(by string) neo.Params {
	if by == byVenue || how.Authors == "" {
		how.Authors = firstAuthor // a paper has one venue, and counts once
	}
	property := map[string]any{byInstitution: "name", bySector: "sector"}[by] // of an institution; nil for the other groups
	return neo.Params{"by": by, "property": property, "count": how.Authors, "independent": how.Independent}
}

func (q Questions) rates(ctx context.Context, by string, how Counting, hidden ...string) (*table.Answer[Rate], error) {
	params := how.params(by)
	a, err := counted[Rate](ctx, q, "ask/rates", params, func(a noter, c coverage) {
		a.Notef("An introducing paper introduced an effective method or dataset. To compare rows, quote introducing_share.")
		a.Notef("A rate is the effective methods or datasets that the papers introduced, per paper. Low and high bound a 95%% interval.")
		switch {
		case by == byVenue:
			c.leftOutWithoutVenue(a)
		case params["count"] == firstAuthor:
			c.leftOut(a, map[string]int{byCountry: c.NoCountry, byInstitution: c.NoInstitution, bySector: c.NoSector}[by], "the first author's "+by)
		default:
			c.leftOut(a, map[string]int{byCountry: c.NoCountries, byInstitution: c.NoInstitutions, bySector: c.NoSectors}[by], "any "+by)
		}
		if q.limitsYears() {
			c.leftOutUndated(a)
		}
		remedy := "--metadata can supply it"
		if params["property"] != nil {
			remedy = "papers that an earlier release read get theirs from `markergraph build`"
		}
		ifEmpty(a, "no paper of this period has a known "+by+"; "+remedy)
	})
	if err != nil {
		return nil, err
	}
	for i := range a.Rows {
		r := &a.Rows[i]
		r.ShareLow, r.ShareHigh = shareInterval(r.IntroducingShare, table.Float(r.Papers))
		r.MethodLow, r.MethodHigh = interval(table.Float(r.Methods), r.MethodSquares, table.Float(r.Papers))
		r.DatasetLow, r.DatasetHigh = interval(table.Float(r.Datasets), r.DatasetSquares, table.Float(r.Papers))
	}
	a.Hide(hidden...)
	params["kinds"], params["used"] = []string{methodKind, datasetKind}, false
	return a, q.noteUnplaced(ctx, a, by, params)
}

func (c coverage) leftOutWithoutVenue(a noter) {
	c.leftOut(a, c.NoVenue, "a venue")
	if c.CitedVenue > 0 {
		a.Caveatf("That includes %d whose venue only citing papers give. Those are the cited ones, so they would raise every figure.",
			c.CitedVenue)
	}
	if c.NoVenue > 0 {
		a.Notef("`markergraph build PATH --metadata FILE` takes more venues from a CSV, BibTeX or RIS file that lists your papers.")
	}
}

// RatedPaper is a paper behind a Rate, with what it introduced.
type RatedPaper struct {
	Title             string
	Year              int `table:",null"`
	Weight            any // 1, or a fraction
	Methods, Datasets []string
	ID                string
}

// CountryPapers lists the papers behind a row of Countries. The country is given by its name or code.
func (q Questions) CountryPapers(ctx context.Context, country string, how Counting) (*table.Answer[RatedPaper], error) {
	return q.ratedPapers(ctx, byCountry, cmp.Or(region.Code(country), country), how)
}

// VenuePapers lists the papers behind a row of Venues.
func (q Questions) VenuePapers(ctx context.Context, name string, how Counting) (*table.Answer[RatedPaper], error) {
	// A venue that is kept as printed may look like one of the table's, so the very name comes first.
	printed, err := neo.One[bool](ctx, q.db(), "ask/has_venue", neo.Params{"name": name})
	if err != nil {
		return nil, err
	}
	if !printed {
		name = cmp.Or(venue.Find(name), name)
	}
	return q.ratedPapers(ctx, byVenue, name, how)
}

func (q Questions) ratedPapers(ctx context.Context, by, name string, how Counting) (*table.Answer[RatedPaper], error) {
	params := how.params(by)
	params["name"] = name
	return counted[RatedPaper](ctx, q, "ask/rates_explain", params, func(a noter, _ coverage) {
		ifEmpty(a, "no paper of this period has that "+by)
	})
}
