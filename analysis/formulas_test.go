package analysis

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

func TestMain(m *testing.M) { testdb.Main(m) }

func built(t *testing.T, o Options, papers ...*invent.Paper) Questions {
	t.Helper()
	db := testdb.Empty(t)
	extractor, _ := extract.New(extract.Options{})
	err := db.Update(t.Context(), "test", func(r *graph.Run) error {
		_, err := r.Load(t.Context(), graph.LoadOptions{Paths: []string{invent.Write(t, papers...)}, Extractor: extractor})
		if err == nil {
			_, err = Analyse(t.Context(), r, o)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return Questions{DB: db}
}

// figures names each number of formulas (1)-(9).
type figures map[string]float64

func answers(t *testing.T, q Questions) figures {
	t.Helper()
	all, ctx := figures{}, t.Context()
	take := func(keys string, values map[string]string) func(*graph.Table, error) {
		return func(rows *graph.Table, err error) {
			if err != nil {
				t.Fatal(err)
			}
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
	c := invent.New("Third", "C", 2017, "CN", "ACL").Uses("method", "EyeNet", a).Mention("method", "EyeNet", "methodology", "").Uses("metric", "TextGain")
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
	scene   map[any]any
	touches map[any][]float64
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
		method := invent.Word(i) + "Net"
		for formula, group := range map[int]extract.Optional{4: origin.FirstCountry, 6: origin.Venue} {
			for j, name := range []string{method, invent.Word(i) + "Set"} {
				if group != "" {
					o.mean(counts, fmt.Sprint(formula+j, " ", group), map[bool]float64{true: 1}[o.traced(name)])
				}
			}
		}
		if !o.traced(method) {
			continue
		}
		met := [3]map[string]bool{{}, {}, {}}
		for _, p := range o.users(method) {
			after := int(p.Year - origin.Year)
			for _, m := range p.Mentions {
				for delta := after; delta <= 2 && m.Kind == "dataset" && len(o.users(m.Text)) >= 2; delta++ {
					met[delta][m.Text] = true
				}
			}
			if from, to := origin.FirstCountry, p.FirstCountry; from != "" && to != "" && from != to {
				o.want[fmt.Sprintf("9 %s; %s", from, to)] += weight(p, method)
			}
			if from, to := o.scene[origin.Title], o.scene[p.Title]; from != nil && to != nil && from != to && after <= 3 {
				bits := stat.JensenShannon(o.touches[from], o.touches[to]) / math.Ln2
				o.mean(counts, fmt.Sprint("1 ", to), bits)
				o.mean(counts, "3 "+method, bits)
				o.want["2 "+method] += bits
			}
		}
		for delta, datasets := range met {
			o.mean(counts, fmt.Sprintf("8 %d; %d", origin.Year, delta), float64(len(datasets)))
		}
	}
}

func TestFormulasMatchANaiveOracle(t *testing.T) {
	for seed := range uint64(3) {
		o := &oracle{invent.Corpus(rand.New(rand.NewPCG(seed, 1)), 70), map[any]any{}, map[any][]float64{}, figures{}}
		q := built(t, Options{SceneClusters: 4}, o.papers...)
		for _, r := range testdb.Rows(t, q.DB, "MATCH (own)<-[:IN_SCENE]-(p), (p)-[t:TOUCHES]->(c) RETURN p.title, own.id, c.id, t.scenes") {
			if o.scene[r[0]] = r[1]; o.touches[r[2]] == nil {
				o.touches[r[2]] = make([]float64, len(o.papers))
			}
			o.touches[r[2]][slices.IndexFunc(o.papers, func(p *invent.Paper) bool { return p.Title == r[0] })] = table.Float(r[3])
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
	expect := func(rows *graph.Table, err error) {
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
	var page strings.Builder
	if err := q.Report(ctx, &page, "test"); err != nil || page.Len() == 0 {
		t.Errorf("the report: %v", err)
	}
}

func TestIntervalIsPoissonsWithOneMarkerAPaper(t *testing.T) {
	if got := interval(10, 10, 100); math.Abs(got[0].(float64)-0.04795) > 1e-4 || math.Abs(got[1].(float64)-0.18390) > 1e-4 {
		t.Errorf("got %v", got)
	}
}

func TestOriginStatus(t *testing.T) {
	work := func(name string, year int) *invent.Paper { return invent.New("On "+name, name, year, "", "") }
	a, b, late := work("Aaa", 2010), work("Bbb", 2010), work("Late", 2021)
	var papers []*invent.Paper
	for i := range 4 {
		papers = append(papers, work(invent.Word(i), 2015+2*i).Uses("method", "clearing", a).Uses("method", "tying", a, b).Uses("method", "dating", late))
	}
	papers[0].Uses("method", "OnceNet", b).Mention("method", "OwnNet", "experiment", "proposed")
	rows, err := built(t, Options{}, papers...).Trace(t.Context(), "clearing", "tying", "dating", "oncenet", "own-net", "clearign")
	want := "[[clear On Aaa] [tie <nil>] [too late <nil>] [one vote On Bbb] [self-proposed On Aaq]]"
	if got := fmt.Sprint(rows.Select("status", "origin_title").Rows); got != want || err == nil || !strings.Contains(err.Error(), "did you mean clearing") {
		t.Errorf("got %s, %v", got, err)
	}
}
