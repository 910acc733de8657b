package graph

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/scores"
	"github.com/markergraph/markergraph/graph/internal/works"
)

// The structs in this file are the properties that linking writes on nodes. neo.ParamsOf explains their tags.

type markerProperties struct {
	Key, Kind, Name, Lookup  string
	Aliases                  []string
	Spelled                  []int
	Papers                   int
	General                  bool
	Years, PapersByYear      []int32
	Sources                  int64
	Type, PartOf, FormerName string   `neo:",null"`
	Early, Compared          int      `neo:",null"`
	Voters, NoArrows         []string `neo:",null"`
	Ballot                   int64    `neo:",null"`
	Retrace, NoOrigin        bool     `neo:",null"`
}

func markerRow(m *markers.Marker) any {
	row := markerProperties{
		Key: m.Key, Kind: m.Kind.String(), Name: m.Name, Lookup: strings.Join(m.Lookup, " "), Aliases: m.Aliases, Spelled: m.Spelled,
		Papers: m.Papers, General: m.General, Years: make([]int32, len(m.Years)), PapersByYear: make([]int32, len(m.Years)),
		Sources: m.Sources, Type: m.Type, FormerName: m.Edits().FormerName, Early: m.Early(), Compared: m.Compared,
		Voters: make([]string, len(m.Voters)), NoArrows: m.Edits().NoArrows, Ballot: m.Ballot, Retrace: m.Ballot != 0, NoOrigin: m.NoOrigin,
	}
	for i, y := range m.Years {
		row.Years[i], row.PapersByYear[i] = y.Year, y.Papers
	}
	for i, w := range m.Voters {
		row.Voters[i] = w.ID
	}
	if m.PartOf != nil {
		row.PartOf = m.PartOf.Key
	}
	return row
}

type paperProperties struct {
	ID                                    string `neo:"id"`
	Title                                 string
	Authors                               []string
	InCorpus                              bool
	Citers                                int64
	Year                                  int      `neo:",null"`
	DOI                                   string   `neo:"doi,null"`
	YearSource, Venue, VenueSource, Arxiv string   `neo:",null"`
	Country, File, Reader, Supplement     string   `neo:",null"`
	Files, Hashes, Warnings               []string `neo:",null"`
	AuthorSplits, FromMetadata, Code      []string `neo:",null"`
}

func paperRow(w *works.Work) any {
	row := paperProperties{
		ID: w.ID, Title: w.Title, Authors: w.Authors, InCorpus: w.Source != nil, Citers: w.Citers, Year: w.Year, DOI: w.DOI,
		YearSource: w.YearSource, Venue: w.Venue, VenueSource: w.VenueSource, Arxiv: w.ArXiv, Country: w.FirstCountry,
	}
	if w.Source == nil {
		return row
	}
	h := w.Source.Header
	row.File, row.Reader, row.Warnings, row.AuthorSplits, row.FromMetadata = h.File, h.Reader, h.Warnings, w.Splits, w.Stated
	for _, v := range w.Versions {
		row.Files, row.Hashes = append(row.Files, v.File), append(row.Hashes, v.Hash)
	}
	if i := slices.IndexFunc(w.Versions, func(v *extract.Paper) bool { return len(v.Code) > 0 }); i >= 0 {
		row.Code = w.Versions[i].Code // the file in use may be an anonymous version
	}
	if w.Supplement != nil {
		row.Supplement = w.Supplement.File
	}
	return row
}

type benchmarkProperties struct {
	Key, Name, DatasetKey, Metric, Basis         string
	MetricID                                     string `neo:"metricId"`
	Conditions                                   []string
	Setup, Papers, First, Place                  int
	Lower                                        bool
	Scores                                       int64
	TaskKey, Version, Split, Subset, LikelySplit string `neo:",null"`
}

func benchmarkRow(b *scores.Benchmark) any {
	return benchmarkProperties{
		Key: b.Key, Name: b.Name, DatasetKey: b.DatasetKey, Metric: b.Metric, Basis: b.Basis, MetricID: b.MetricID,
		Conditions: append([]string{}, b.Conditions...), Setup: b.Setup, Papers: b.Papers, First: b.First, Place: b.Place, Lower: b.Lower,
		Scores: b.Scores, TaskKey: b.TaskKey, Version: b.Version, Split: b.Split, Subset: b.Subset, LikelySplit: b.LikelySplit,
	}
}
