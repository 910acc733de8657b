package analysis

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

// figures names each number of formulas (1)-(9).
type figures map[string]float64

func answers(t *testing.T, q Questions) figures {
	t.Helper()
	all, ctx := figures{}, t.Context()
	take := func(keys string, values map[string]string) func(any, error) {
		return func(answer any, err error) {
			check(t, err)
			rows := printed(answer)
			for i, key := range rows.Select(strings.Fields(keys)...).Rows {
				for formula, column := range values {
					all[formula+" "+table.Text(key)] = table.Float(rows.Cell(rows.Rows[i], column))
				}
			}
		}
	}
	take("id", map[string]string{"1": "rate"})(q.SceneInfluence(ctx))
	take("method", map[string]string{"2": "degree", "3": "rate"})(q.MethodInfluence(ctx))
	take("country", map[string]string{"4": "method_rate", "5": "dataset_rate"})(q.Countries(ctx, Counting{}))
	take("venue", map[string]string{"6": "method_rate", "7": "dataset_rate"})(q.Venues(ctx, Counting{}))
	take("year delta", map[string]string{"8": "rate"})(q.SpreadOverDatasets(ctx))
	take("from to", map[string]string{"9": "degree"})(q.SpreadBetweenCountries(ctx))
	return all
}

func (got figures) expect(t *testing.T, want figures) {
	t.Helper()
	for name, value := range want {
		if own, found := got[name]; !found || math.Abs(own-value) > 1e-9 {
			t.Errorf("formula %s is %v, want %v", name, own, value)
		}
	}
	if len(got) != len(want) {
		t.Errorf("got %d figures, want %d: %v", len(got), len(want), got)
	}
}

func TestWorkedExample(t *testing.T) {
	a := invent.New("First", "A", 2015, "US", "CVPR").Uses("method", "EyeNet").Uses("dataset", "PixSet").Uses("metric", "PixGain")
	b := invent.New("Second", "B", 2016, "CN", "CVPR").Uses("method", "EyeNet", a).Uses("dataset", "PixSet", a).Uses("metric", "PixGain")
	c := invent.New("Third", "C", 2017, "CN", "ACL").Uses("method", "EyeNet", a).Uses("metric", "TextGain")
	c.Mention("method", "EyeNet", "methodology", "")
	d := invent.New("Fourth", "D", 2019, "US", "ACL").Uses("method", "EyeNet").Uses("metric", "TextGain").Uses("dataset", "TextSet")
	c.Uses("dataset", "TextSet").Uses("dataset", "TextSet").Uses("dataset", "TextSet")
	d.Mention("dataset", "PixSet", "introduction", "", a) // the second vote, and no use
	answers(t, built(t, Options{SceneClusters: 2, MetricClusters: 2}, a, b, c, d)).expect(t, figures{
		// The two scenes share no paper, so they lie one bit apart. Only the third paper takes EyeNet up within three years.
		"1 scene:textset/textgain": 1, "2 EyeNet": 1, "3 EyeNet": 1,
		// One of two US papers, and one of two CVPR papers, introduced EyeNet and PixSet. Nobody cites an origin for TextSet.
		"4 US": 0.5, "5 US": 0.5, "4 CN": 0, "5 CN": 0, "6 CVPR": 0.5, "7 CVPR": 0.5, "6 ACL": 0, "7 ACL": 0,
		// EyeNet meets PixSet in 2015 and TextSet in 2017.
		"8 2015; 0": 1, "8 2015; 1": 1, "8 2015; 2": 2,
		// Two experiments and one methodology in China.
		"9 US; CN": 2.5,
	})
}

// oracle works the formulas out from the papers, one term at a time. Only the scenes come from the graph.
type oracle struct {
	papers  []*invent.Paper
	scene   map[string]string    // by title, and by method where its origin has none
	touches map[string][]float64 // each scene cluster as a distribution over the papers
	want    figures
}

func weight(p *invent.Paper, name string) (sum float64) {
	for chapter, w := range map[string]float64{"experiment": 1, "methodology": 0.5} {
		if slices.ContainsFunc(p.Mentions, func(m extract.Mention) bool { return m.Text == name && m.Chapter == chapter }) {
			sum += w
		}
	}
	return sum
}

func (o *oracle) users(name string) []*invent.Paper {
	return slices.DeleteFunc(slices.Clone(o.papers), func(p *invent.Paper) bool { return weight(p, name) == 0 })
}

func (o *oracle) traced(name string) bool {
	voters := slices.DeleteFunc(slices.Clone(o.papers), func(p *invent.Paper) bool {
		return !slices.ContainsFunc(p.Mentions, func(m extract.Mention) bool { return m.Text == name && len(m.Cites) > 0 })
	})
	return len(voters) >= 2 && len(o.users(name)) >= 2
}

// mean adds a term to a figure that is a mean.
func (o *oracle) mean(counts figures, name string, term float64) {
	counts[name]++
	o.want[name] += (term - o.want[name]) / counts[name]
}

func (o *oracle) work() {
	counts := figures{}
	for i, origin := range o.papers {
		method, dataset := invent.Word(i)+"Net", invent.Word(i)+"Set"
		o.rate(counts, "4", origin.FirstCountry, method)
		o.rate(counts, "5", origin.FirstCountry, dataset)
		o.rate(counts, "6", origin.Venue, method)
		o.rate(counts, "7", origin.Venue, dataset)
		if o.traced(method) {
			o.spread(counts, origin, method)
			o.reach(counts, origin, method)
		}
	}
}

// rate adds a paper's term to one of formulas (4)-(7).
func (o *oracle) rate(counts figures, formula string, group extract.Optional, introduced string) {
	term := 0.0
	if o.traced(introduced) {
		term = 1
	}
	if group != "" {
		o.mean(counts, formula+" "+string(group), term)
	}
}

// spread adds a method's terms to formula (8).
func (o *oracle) spread(counts figures, origin *invent.Paper, method string) {
	for delta := range 3 {
		met := map[string]bool{}
		for _, p := range o.users(method) {
			for _, m := range p.Mentions {
				if int(p.Year-origin.Year) <= delta && m.Kind == "dataset" && len(o.users(m.Text)) >= 2 {
					met[m.Text] = true
				}
			}
		}
		o.mean(counts, fmt.Sprintf("8 %d; %d", origin.Year, delta), float64(len(met)))
	}
}

// reach adds a method's terms to formulas (1)-(3) and (9).
func (o *oracle) reach(counts figures, origin *invent.Paper, method string) {
	for _, p := range o.users(method) {
		if from, to := origin.FirstCountry, p.FirstCountry; from != "" && to != "" && from != to {
			o.want[fmt.Sprintf("9 %s; %s", from, to)] += weight(p, method)
		}
		from, to := cmp.Or(o.scene[origin.Title], o.scene[method]), o.scene[p.Title]
		if from != "" && to != "" && from != to && p.Year-origin.Year <= 3 {
			bits := stat.JensenShannon(o.touches[from], o.touches[to]) / math.Ln2
			o.mean(counts, "1 "+to, bits)
			o.mean(counts, "3 "+method, bits)
			o.want["2 "+method] += bits
		}
	}
}

func TestFormulasMatchANaiveOracle(t *testing.T) {
	for seed := range uint64(3) {
		papers := invent.Corpus(rand.New(rand.NewPCG(seed, 1)), 70)
		o := &oracle{papers: papers, scene: map[string]string{}, touches: map[string][]float64{}, want: figures{}}
		q := built(t, Options{SceneClusters: 4}, o.papers...)
		type touch struct {
			Title, Own, Touched string
			Scenes              float64
		}
		for _, r := range queried[touch](t, q, `MATCH (own)<-[:IN_SCENE]-(p), (p)-[t:TOUCHES]->(c)
			RETURN p.title AS title, own.id AS own, c.id AS touched, t.scenes AS scenes`) {
			o.scene[r.Title] = r.Own
			if o.touches[r.Touched] == nil {
				o.touches[r.Touched] = make([]float64, len(papers))
			}
			o.touches[r.Touched][slices.IndexFunc(papers, func(p *invent.Paper) bool { return p.Title == r.Title })] = r.Scenes
		}
		const inferred = "MATCH (m:Method {originSceneInferred: true}) RETURN m.name AS name, m.originScene AS scene"
		for _, m := range queried[struct{ Name, Scene string }](t, q, inferred) {
			o.scene[m.Name] = m.Scene
		}
		for _, d := range o.touches {
			floats.Scale(1/floats.Sum(d), d)
		}
		o.work()
		answers(t, q).expect(t, o.want)
	}
}

func TestOddCorporaSayWhyTablesAreEmpty(t *testing.T) {
	q, ctx := built(t, Options{}, invent.New("Alone", "A", 0, "", "").Uses("method", "EyeNet")), t.Context()
	expect := func(answer any, err error) {
		check(t, err)
		rows := printed(answer)
		t.Helper()
		if err != nil || len(rows.Rows) > 0 || !strings.Contains(strings.Join(rows.Notes, " "), "The table is empty") {
			t.Errorf("got %v, %v", rows, err)
		}
	}
	expect(q.Top(ctx))
	expect(q.Countries(ctx, Counting{}))
	expect(q.SpreadOverDatasets(ctx))
	expect(q.SpreadBetweenCountries(ctx))
	expect(q.Clusters(ctx))
	expect(q.Winners(ctx))
	if _, err := MakeReport(ctx, q, Reporting{}); err != nil {
		t.Errorf("the report: %v", err)
	}
}
