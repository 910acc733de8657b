package edges

import (
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/scores"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/vocab"
)

// Edge is a relationship that starts at a work. Its type, its end and Nth tell it from the work's others.
type Edge interface {
	Type() string
	To() Node
	Properties() Properties
}

// Nth tells apart a work's scores on one dataset, as the property `result` does. Of other types a work has one to each node, and it is 0.
func Nth(e Edge) int {
	if r, is := e.(Reports); is {
		return r.Result
	}
	return 0
}

// Node is where a relationship leads: a label, and the value of the property that identifies a node of that label.
type Node struct{ Label, Name string }

// The labels of the nodes that relationships lead to.
const (
	Paper       = "Paper"
	Marker      = "Marker"
	Country     = "Country"
	Venue       = "Venue"
	Institution = "Institution"
)

// Properties are those of a relationship as Neo4j gives them back, so that the two can be compared:
// whole numbers are int64, lists are []any, and there is no null.
type Properties = map[string]any

// Proposes holds the evidence, besides votes, that a work introduced a marker.
type Proposes struct{ markers.Proposal }

func (Proposes) Type() string { return "PROPOSES" }
func (e Proposes) To() Node   { return Node{Marker, e.Marker} }

func (e Proposes) Properties() Properties {
	weight := e.Weight()
	return Properties{"title": int64(e.Title), "claim": e.Claim, "pinned": e.Pinned, "voteWeight": weight.PerVote, "ownWeight": weight.Own}
}

// PublishedIn leads to a loaded paper's venue.
type PublishedIn struct{ Venue string }

func (PublishedIn) Type() string           { return "PUBLISHED_IN" }
func (e PublishedIn) To() Node             { return Node{Venue, e.Venue} }
func (PublishedIn) Properties() Properties { return Properties{} }

// From leads to a country of a loaded paper's authors.
type From struct {
	Country string // its code
	First   bool   // it is the first author's
}

func (From) Type() string             { return "FROM" }
func (e From) To() Node               { return Node{Country, e.Country} }
func (e From) Properties() Properties { return Properties{"first": e.First} }

// Affiliated leads to an institution of a loaded paper's authors.
type Affiliated struct{ works.Affiliation }

func (Affiliated) Type() string             { return "AFFILIATED" }
func (e Affiliated) To() Node               { return Node{Institution, e.Name} }
func (e Affiliated) Properties() Properties { return Properties{"first": e.First} }

// Uses leads to a marker that a paper names in its methodology or its experiment.
type Uses struct {
	Marker         string   // its key
	markers.Counts          // of all its spellings
	Forms          []string // the spellings in those chapters
	Evidence       string   // the sentence that shows the use and its role best
	Comparisons    int64    // a bit for each that holds it
}

func (Uses) Type() string { return "USES" }
func (e Uses) To() Node   { return Node{Marker, e.Marker} }

func (e Uses) Properties() Properties {
	p := Properties{
		"methodology": int64(e.Methodology), "experiment": int64(e.Experiment), "forms": texts(e.Forms),
		"role": e.Role(), "evidence": e.Evidence,
	}
	if e.Page > 0 {
		p["page"] = int64(e.Page)
	}
	if e.Compared {
		p["compared"] = true
	}
	if e.Versus {
		p["versus"] = true
	}
	if e.Main {
		p["main"] = true
	}
	if e.Comparisons != 0 {
		p["comparisons"] = e.Comparisons
	}
	return p
}

// Cites leads to a work in a paper's bibliography.
type Cites struct {
	Paper    string   // its id
	Markers  []string // the keys of those that it is cited for: the paper's votes
	Evidence []string // a sentence for each
}

func (Cites) Type() string { return "CITES" }
func (e Cites) To() Node   { return Node{Paper, e.Paper} }

func (e Cites) Properties() Properties {
	p := Properties{"markers": texts(e.Markers)}
	if len(e.Evidence) > 0 {
		p["evidence"] = texts(e.Evidence)
	}
	return p
}

// Reports leads to the dataset of one score.
type Reports struct{ scores.Score }

func (Reports) Type() string { return "REPORTS" }
func (e Reports) To() Node   { return Node{Marker, e.DatasetKey} }

func (e Reports) Properties() Properties {
	p := Properties{
		"result": int64(e.Result), "dataset": e.Dataset, "value": e.Value, "printed": e.Printed, "own": e.Own, "headline": e.Headline,
		"doubtful": e.Doubtful, "tableKind": e.TableKind, "scaled": e.Scaled, "decimals": int64(e.Decimals), "address": e.Address,
	}
	known := func(name, text string) {
		if text != "" {
			p[name] = text
		}
	}
	known("method", e.Method)
	known("methodKey", e.MethodKey)
	known("methodId", e.MethodID)
	known("benchmark", e.Benchmark)
	known("metric", e.Metric)
	known("metricKey", e.MetricKey)
	known("setting", e.Setting)
	known("table", e.Table)
	if e.Page > 0 {
		p["page"] = int64(e.Page)
	}
	if e.Direction != vocab.Unknown {
		p["lower"] = e.Direction == vocab.Lower
	}
	if e.Corrected {
		p["corrected"] = true
	}
	if e.Checked {
		p["checked"] = true
	}
	if e.Implausible {
		p["implausible"] = true
	}
	if e.Yardstick {
		p["yardstick"] = true
	}
	return p
}

// Addresses leads to a task that a paper is about.
type Addresses struct {
	Task string // its key
	Main bool
}

func (Addresses) Type() string             { return "ADDRESSES" }
func (e Addresses) To() Node               { return Node{Marker, e.Task} }
func (e Addresses) Properties() Properties { return Properties{"main": e.Main} }

func texts(values []string) []any {
	list := make([]any, len(values))
	for i, value := range values {
		list[i] = value
	}
	return list
}
