package edges

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/scores"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

// linked is a work's relationships, and their digest.
type linked struct {
	id     string
	edges  []Edge
	digest int64
}

// link returns what becomes of each work, by title.
func link(papers []*invent.Paper, fixes string, rows ...metadata.Row) map[string]linked {
	catalog, collector, tables := works.NewCatalog(), markers.NewCollector(), scores.NewCollector()
	sentences := map[*works.File][]string{}
	for _, p := range papers {
		references := works.Summarise(&p.Paper)
		file := catalog.Add(references)
		collector.Add(file, markers.Summarise(&p.Paper, references))
		tables.Add(file, scores.Summarise(&p.Paper))
		sentences[file] = p.Sentences
	}
	all := catalog.Resolve(rows).Works
	named := collector.Link(all, corrections.Parse(fixes))
	scored := tables.Link(all, &named, nil)
	result := map[string]linked{}
	for _, w := range all {
		s := Start{Work: w, Naming: named.Namings[w], Scores: scored.Papers[w]}
		result[w.Title] = linked{id: w.ID, edges: s.Edges(sentences[w.Source]), digest: s.Digest(1)}
	}
	return result
}

// stored is an edge as Neo4j holds it.
type stored struct {
	kind       string
	to         Node
	properties Properties
}

func check(t *testing.T, edges []Edge, want ...stored) {
	t.Helper()
	var got []stored
	for _, e := range edges {
		got = append(got, stored{e.Type(), e.To(), e.Properties()})
		if !slices.Contains(Types(), e.Type()) {
			t.Errorf("%s is not among the types", e.Type())
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

// with returns a paper with these mentions, of methods, each in a sentence of its own that is its number.
func with(mentions ...extract.Mention) *invent.Paper {
	p := invent.New("A user", "User", 2020, "", "")
	p.References = []extract.Reference{{Title: "The first invented work"}}
	for i, m := range mentions {
		m.Kind, m.Sentence = "method", i
		p.Mentions = append(p.Mentions, m)
		p.Sentences = append(p.Sentences, fmt.Sprint(i))
	}
	return p
}

func TestAPapersPlacesAndCitations(t *testing.T) {
	source := invent.New("Zorb: folding", "Alpha", 2015, "FR", "ICML")
	p := invent.New("A user", "User", 2020, "US", "CVPR")
	p.Countries = []string{"DE", "US"}
	p.Mention("method", "Zorb", "introduction", "", source, p).Mention("method", "Zorbs", "introduction", "", source)
	p.Mention("dataset", "Quux", "introduction", "", source)
	g := link([]*invent.Paper{p}, "")
	check(t, g[p.Title].edges,
		stored{"PUBLISHED_IN", Node{Venue, "CVPR"}, Properties{}},
		stored{"FROM", Node{Country, "DE"}, Properties{"first": false}},
		stored{"FROM", Node{Country, "US"}, Properties{"first": true}},
		stored{"CITES", Node{Paper, g[source.Title].id}, Properties{
			"markers": []any{"dataset:quux", "method:zorb"}, "evidence": []any{"We use Quux.", "We use Zorb."},
		}},
	)
	check(t, g[source.Title].edges, stored{"PROPOSES", Node{Marker, "method:zorb"}, Properties{
		"title": int64(2), "claim": false, "pinned": false, "voteWeight": 1.8, "ownWeight": 0.0,
	}})
}

func TestSpellingsAddUpToOneUse(t *testing.T) {
	p := with(
		extract.Mention{Text: "ZorbNet-18", Chapter: "introduction", Cites: []int{0}},
		extract.Mention{Text: "ZorbNet", Chapter: "methodology"},
		extract.Mention{Text: "ZorbNet", Chapter: "experiment", Place: "table", Table: 3, Role: "compared"},
		extract.Mention{Text: "ZorbNet-50", Chapter: "experiment", Place: "table", Table: 33, Role: "compared"},
		extract.Mention{Text: "ZorbNet-50", Chapter: "experiment", Place: "table", Table: 2},
		extract.Mention{Text: "Quux", Chapter: "methodology"},
		extract.Mention{Text: "Junk", Chapter: "experiment", Cites: []int{0}},
	)
	g := link([]*invent.Paper{p}, "ignore Junk\nmerge ZorbNet-18 => ZorbNet")
	check(t, g[p.Title].edges,
		stored{"USES", Node{Marker, "method:quux"}, Properties{
			"methodology": int64(1), "experiment": int64(0), "forms": []any{"Quux"}, "evidence": "5", "role": "used",
		}},
		stored{"USES", Node{Marker, "method:zorbnet"}, Properties{
			"methodology": int64(1), "experiment": int64(3), "forms": []any{"ZorbNet", "ZorbNet-50"}, "evidence": "2", "role": "baseline",
			"compared": true,
		}},
		stored{"CITES", Node{Paper, g["The first invented work"].id}, Properties{"markers": []any{"method:zorbnet"}, "evidence": []any{"0"}}},
	)
	if cited := g["The first invented work"]; cited.edges != nil || cited.digest != 0 {
		t.Errorf("a work that is only cited has %v", cited)
	}
}

func TestACitationForNothingHasNoEvidence(t *testing.T) {
	g := link([]*invent.Paper{with()}, "")
	check(t, g["A user"].edges, stored{"CITES", Node{Paper, g["The first invented work"].id}, Properties{"markers": []any{}}})
}

// useOf returns the first use of a paper that is linked alone.
func useOf(p *invent.Paper) Uses {
	all := link([]*invent.Paper{p}, "")[p.Title].edges
	return all[slices.IndexFunc(all, func(e Edge) bool { return e.Type() == "USES" })].(Uses)
}

func TestTheStrongestMentionIsTheEvidence(t *testing.T) {
	weakestFirst := []extract.Mention{
		{Chapter: "introduction", Cites: []int{0}},
		{Chapter: "experiment", Place: "table"},
		{Chapter: "experiment", Place: "table", Cites: []int{0}},
		{Chapter: "methodology"},
		{Chapter: "experiment", Cites: []int{0}},
		{Chapter: "experiment", Place: "table", Role: "compared"},
		{Chapter: "experiment", Role: "compared"},
		{Chapter: "methodology", Place: "heading", Role: "proposed"},
	}
	for i := 1; i < len(weakestFirst); i++ {
		weak, strong := weakestFirst[i-1], weakestFirst[i]
		weak.Text, strong.Text = "Zorb", "Zorb"
		if got := useOf(with(weak, strong, strong, weak)).Evidence; got != "1" {
			t.Errorf("of %+v and %+v, sentence %s is shown", weak, strong, got)
		}
	}
}

func TestAUseHasTheRoleAndPageOfItsEvidence(t *testing.T) {
	used := extract.Mention{Text: "Zorb", Chapter: "experiment", Page: 5, Cites: []int{0}}
	compared := extract.Mention{Text: "Zorbs", Chapter: "experiment", Place: "table", Page: 7, Role: "compared"}
	proposed := extract.Mention{Text: "ZORB", Chapter: "introduction", Page: 2, Role: "proposed"}
	for want, p := range map[string]*invent.Paper{
		"used 5 0": with(used), "baseline 7 1": with(used, compared), "proposed 2 2": with(used, compared, proposed),
	} {
		use := useOf(p).Properties()
		if got := fmt.Sprintf("%v %v %v", use["role"], use["page"], use["evidence"]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheDigestChangesWithTheEdges(t *testing.T) {
	papers := invent.Corpus(rand.New(rand.NewPCG(1, 2)), 40)
	before := link(papers, "")
	row := func(r metadata.Row) map[string]linked {
		r.Title = papers[7].Title
		return link(papers, "", r)
	}
	for change, after := range map[string]map[string]linked{
		"nothing":   link(papers, ""),
		"a merge":   link(papers, "merge AcqNet => AdqNet"),
		"an ignore": link(papers, "ignore AaqGain"),
		"a kind":    link(papers, "kind AcqNet => dataset"),
		"a drop":    link(papers, "drop AaqGain => "+papers[9].Title),
		"a pin":     link(papers, "origin AcqNet => "+papers[2].Title),
		"a venue":   row(metadata.Row{Venue: "ICML"}),
		"a country": row(metadata.Row{Countries: []string{"FR"}}),
	} {
		changed := 0
		for title, now := range after {
			sameEdges, sameDigest := reflect.DeepEqual(now.edges, before[title].edges), now.digest == before[title].digest
			if sameEdges != sameDigest {
				t.Errorf("after %s, %q has the same edges: %v, the same digest: %v", change, title, sameEdges, sameDigest)
			}
			if !sameEdges {
				changed++
			}
		}
		if (changed == 0) != (change == "nothing") {
			t.Errorf("%s changes %d works", change, changed)
		}
	}
}

func TestANewRevisionRewritesEvenAWorkThatIsOnlyCited(t *testing.T) {
	s := Start{Work: &works.Work{}, Naming: &markers.Naming{Proposals: []markers.Proposal{{Marker: "method:zorb", Title: markers.InTitle}}}}
	if s.Digest(1) == s.Digest(2) {
		t.Error("the digest stays")
	}
}

func TestMethodsMeetOnlyUnderOneHeadOfAComparison(t *testing.T) {
	p := invent.New("A study", "Ames", 2020, "", "").Uses("dataset", "ReefSet").Uses("dataset", "DuneSet").
		Uses("method", "AlphaNet").Uses("method", "BetaNet").Uses("method", "GammaNet").Uses("method", "DeltaNet").
		Column("1", "ReefSet | accuracy", "AlphaNet 70", "*Ours 75").
		Column("1", "DuneSet | accuracy", "AlphaNet 60", "BetaNet 62").
		Column("2", "DuneSet | F1", "GammaNet 60", "DeltaNet 61", "*Ours 62")
	p.Results[4].TableKind, p.Results[5].Doubtful = extract.Ablation, true
	got := map[string][2]any{}
	for _, e := range link([]*invent.Paper{p}, "")[p.Title].edges {
		if own := e.Properties(); own["comparisons"] != nil {
			got[e.To().Name] = [2]any{own["comparisons"], own["versus"]}
		}
	}
	if want := (map[string][2]any{"method:alphanet": {int64(3), true}, "method:betanet": {int64(2), nil}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
