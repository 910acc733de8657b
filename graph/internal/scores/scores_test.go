package scores

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

// linked is the scores of some papers, and what is wrong with the corrections.
type linked struct {
	Result
	markers  markers.Result
	scores   map[string][]Score // by title
	problems []string
}

func link(text string, papers ...*invent.Paper) linked {
	catalog, names, collector := works.NewCatalog(), markers.NewCollector(), NewCollector()
	for _, p := range papers {
		references := works.Summarise(&p.Paper)
		file := catalog.Add(references)
		names.Add(file, markers.Summarise(&p.Paper, references))
		collector.Add(file, Summarise(&p.Paper))
	}
	all, fixes := catalog.Resolve(nil).Works, corrections.Parse(text)
	l := linked{markers: names.Link(all, fixes), scores: map[string][]Score{}}
	l.Result, l.problems = collector.Link(all, &l.markers, fixes), fixes.Problems()
	for w, p := range l.Papers {
		l.scores[w.Title] = slices.Collect(p.Scores())
	}
	return l
}

// paper returns the nth of some invented papers, which is called "Paper" and invent.Word(n).
func paper(n int) *invent.Paper { return invent.New(title(n), invent.Word(n), 2015+n, "", "") }

func title(n int) string { return "Paper " + invent.Word(n) }

// expectBenchmarks takes each benchmark's key and number of papers.
func expectBenchmarks(t *testing.T, want string, papers ...*invent.Paper) {
	t.Helper()
	if got := link("", papers...).benchmarks(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func (l linked) benchmarks() string {
	var all []string
	for _, b := range l.Benchmarks {
		all = append(all, fmt.Sprint(b.Key, " ", b.Papers))
	}
	return strings.Join(all, ", ")
}

func TestScoresFindTheirMarkers(t *testing.T) {
	p := paper(0).Uses("method", "ZorbNet").Uses("dataset", "Reef").Uses("metric", "Hits@1")
	p.Score("ZorbNet (ours)", "Reef val", "H@10", "91.20").Score("Quux [3]", "Lagoon", "flux", "88.0")
	p.Score("Flim", "", "Hits@10", "70").Score("", "Reef", "", "12").Score("Flim", "held-out pictures", "F1", "70")
	p.Results[4].Doubtful = true
	var got []string
	for _, s := range link("", p).scores[title(0)] {
		got = append(got, strings.Join([]string{s.Printed, s.MethodKey, s.MethodID, s.MetricKey, s.Setting, s.Benchmark,
			fmt.Sprint(s.Doubtful)}, "|"))
	}
	want := []string{"91.20|method:zorbnet|zorbnet|metric:hits1|val|reef/hits@10/val|false", "88.0||quux|||lagoon/flux|false", "12||||||true"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAHorizonIsAConditionWhereverItStands(t *testing.T) {
	inSetting := paper(3).Score("Dq", "ETTh1", "MSE", "0.44")
	inSetting.Results[0].Setting = "96"
	expectBenchmarks(t, "etth1/long-term-forecasting/mse/horizon-192 1, etth1/long-term-forecasting/mse/horizon-96 5",
		paper(0).Column("1", "ETTh1 | MSE | T=96", "Aq 0.41").Column("1", "ETTh1 | MSE | T=192", "Aq 0.45"),
		paper(1).Column("1", "ETTh1 | mean squared error | horizon 96 | task: time series forecasting", "Bq 0.42"),
		paper(2).Column("1", "ETTh1-96 | MSE", "Cq 0.43"), inSetting, paper(4).Column("1", "ETTh1 | MSE (96)", "Eq 0.40"))
}

func TestWhatTheLabelsKeepApart(t *testing.T) {
	expectBenchmarks(t, "coco/object-detection/ap 2, coco/pose-estimation/ap 1",
		paper(0).Column("1", "COCO | AP | task: object detection", "Aq 41.0"), paper(1).Column("1", "MS COCO | box AP", "Bq 42.0"),
		paper(2).Column("1", "COCO | AP | task: keypoint detection", "Cq 72.0"))
	expectBenchmarks(t, "wmt14/machine-translation/bleu/en-de 2, wmt14/machine-translation/bleu/en-fr 1",
		paper(0).Column("1", "WMT14 En-De | BLEU", "Aq 28.4").Column("1", "WMT14 En-Fr | BLEU", "Aq 41.0"),
		paper(1).Column("1", "WMT14 | BLEU | English to German", "Bq 29.0"))
	expectBenchmarks(t, "ecl/long-term-forecasting/mse 2, ecl/time-series-imputation/mse 1",
		paper(0).Column("1", "ECL | MSE", "Aq 0.15"), paper(1).Column("1", "Electricity | MSE", "Bq 0.16"),
		paper(2).Column("1", "ECL | MSE | task: imputation", "Cq 0.05"))
}

func TestAnOlderPapersTaskIsInItsTitle(t *testing.T) {
	p := invent.New("Stacked Folds for Human Pose Estimation", "Alpha", 2017, "", "").Score("Aq", "COCO", "AP", "72.0")
	l := link("", p)
	if got := l.benchmarks(); got != "coco/pose-estimation/ap 1" {
		t.Errorf("got %s", got)
	}
	if task := l.markers.Task("keypoint detection"); task.Name != "pose estimation" || task.PartOf.Name != "computer vision" {
		t.Errorf("the task is %+v", task)
	}
}

var (
	usual = []string{"Zorb 0.412", "Quux 0.431", "Flim 0.455"}
	far   = []string{"Zorb 0.112", "Quux 0.131", "Flim 0.155"}
)

func TestSharedNumbersSettleALabel(t *testing.T) {
	stated := paper(0).Column("1", "ETTh1 | MSE | 96", usual...)
	expectBenchmarks(t, "etth1/long-term-forecasting/mse/horizon-96 2", stated, paper(1).Column("1", "ETTh1 | MSE", usual...))
	expectBenchmarks(t, "etth1/long-term-forecasting/mse/horizon-96 2", stated, paper(1).Column("1", "ETTh1 | ", usual...))
	expectBenchmarks(t, "etth1/long-term-forecasting/mse/horizon-192 1, etth1/long-term-forecasting/mse/horizon-96 1",
		stated, paper(1).Column("1", "ETTh1 | MSE | 192", usual...))

	unsure := paper(1).Column("1", "ETTh1 | MSE | 96", append(slices.Clone(usual), "held out 0.3")...)
	for i := range unsure.Results {
		unsure.Results[i].Doubtful = true
	}
	if got := link("", stated, unsure).scores[title(1)]; got[0].Doubtful || !got[3].Doubtful {
		t.Errorf("got %+v", got)
	}
}

func TestOnePapersConditionDoesNotSpread(t *testing.T) {
	papers := []*invent.Paper{paper(0).Column("1", "Reef | MSE | zero-shot", usual...)}
	for i := range 4 {
		papers = append(papers, paper(i+1).Column("1", "Reef | MSE", usual...))
	}
	expectBenchmarks(t, "reef/mse 4, reef/mse/0-shot 1", papers...)
}

func TestBaselinesFarApartAreAnotherSetup(t *testing.T) {
	expectBenchmarks(t, "reef/mse 2, reef/mse/setup_2 1", paper(0).Column("1", "Reef | MSE", far...),
		paper(1).Column("1", "Reef | MSE", usual...), paper(2).Column("1", "Reef | MSE", "Zorb 0.415", "Quux 0.428"))
}

func TestSetupsAreNumberedWhateverTheyCallTheirMetric(t *testing.T) {
	expectBenchmarks(t, "coco/object-detection/ap 2, coco/object-detection/box-ap/setup_2 1",
		paper(0).Column("1", "COCO | AP", "Zorb 41.2", "Quux 43.4"), paper(1).Column("1", "COCO | AP", "Zorb 41.2", "Quux 43.4"),
		paper(2).Column("1", "COCO | box AP", "Zorb 21.2", "Quux 23.4"))
}

func TestTheStrongestBaselinesDecideTheProtocol(t *testing.T) {
	old := []string{"Aq 0.501", "Bq 0.552", "Cq 0.603", "Dq 0.854"}
	expectBenchmarks(t, "reef/mse 1, reef/mse/setup_2 1", paper(0).Column("1", "Reef | MSE", append(old, "Zorb 0.414", "Quux 0.420")...),
		paper(1).Column("1", "Reef | MSE", append(old, "Zorb 0.370", "Quux 0.385")...))
}

func TestTwoColumnsOfOneTableNeverJoin(t *testing.T) {
	near := []string{"Zorb 0.413", "Quux 0.432", "Flim 0.456"}
	expectBenchmarks(t, "reef/mse 2, reef/mse/setup_2 1",
		paper(0).Column("1", "Reef | MSE", near...).Column("1", "Reef | MSE", usual...), paper(1).Column("1", "Reef | MSE", usual...))
}

func TestRemarksThatHeadColumnsAreConditions(t *testing.T) {
	with := func(settings ...string) *invent.Paper {
		p := paper(0)
		for i, text := range settings {
			method, setting, _ := strings.Cut(text, ": ")
			p.Score(method, "Reef", "accuracy", fmt.Sprint(50+i))
			p.Results[i].Setting = extract.Optional(setting)
		}
		return p
	}
	expectBenchmarks(t, "reef/accuracy/5-shot 1, reef/accuracy/5-shot/law 1",
		with("Aq: 5-shot, Law", "Aq: 5-shot, Average", "Bq: 5-shot, Law", "Bq: 5-shot, Average"))
	expectBenchmarks(t, "reef/accuracy 1", with("Aq: ZorbNet-50", "Bq: ZorbNet-50", "Bq: ZorbNet-101", "Cq: trained on val"))
}

func TestScoresOfNoStatedSplit(t *testing.T) {
	for want, splits := range map[string]map[string]int{
		"reef/f1/test 3":                           {"": 1, "test": 2},
		"reef/f1 9":                                {"": 8, "test": 1},
		"reef/f1 8, reef/f1/val 1":                 {"": 8, "dev": 1},
		"reef/f1 14, reef/f1/test 1":               {"": 8, "val": 5, "validation": 1, "test": 1},
		"reef/f1 8, reef/f1/test 4, reef/f1/val 5": {"": 8, "val": 5, "test": 4},
		"reef/f1/test 1, reef/f1/test-dev 1":       {"test": 1, "test-dev": 1},
	} {
		var papers []*invent.Paper
		for split, n := range splits {
			for range n {
				papers = append(papers, paper(len(papers)).Score("Zorb", "Reef "+split, "F1", "50"))
			}
		}
		expectBenchmarks(t, want, papers...)
	}
}

func scaled(l linked, n int) (values []float64) {
	for _, s := range l.scores[title(n)] {
		values = append(values, s.Scaled)
	}
	return values
}

func TestScales(t *testing.T) {
	l := link("", paper(0).Column("1", "Reef | accuracy", "Aq 90.5", "Poor 0.36"), paper(1).Column("1", "Reef | Acc.", "Bq 0.912"))
	if got := append(scaled(l, 0), scaled(l, 1)...); !slices.Equal(got, []float64{90.5, 0.36, 91.2}) {
		t.Errorf("fractions and percentages: %v", got)
	}
	l = link("", paper(0).Column("1", "Reef | error", "Aq 1.20"), paper(1).Column("1", "Reef | error", "Bq 0.23"))
	if got := scaled(l, 1); got[0] != 0.23 {
		t.Errorf("a small error became %v", got)
	}
	stated := paper(1).Column("1", "Reef | CD", "Bq 5.3")
	stated.Results[0].Scale = 0.001
	unstated := paper(2).Column("1", "Reef | CD", "Zorb 41.2", "Quux 43.1", "Flim 45.5", "Cq 40.0")
	l = link("", paper(0).Column("1", "Reef | CD", usual...), stated, unstated)
	if a, b, c := scaled(l, 0), scaled(l, 1), scaled(l, 2); len(l.Benchmarks) != 1 || b[0] != 0.0053 || a[0] != c[0] {
		t.Errorf("%s: %v, %v and %v", l.benchmarks(), a, b, c)
	}
}

func TestDirection(t *testing.T) {
	lower := true
	for _, c := range []struct {
		metric, own string
		arrow       *bool
		want        string
	}{
		{"flux", "3.1", &lower, "true as the tables say"},
		{"top-5 error", "4.9", nil, "true as usual"},
		{"accuracy", "4.9", &lower, "false as usual"},
		{"flux", "3.1", nil, "true to judge by"},
		{"flux", "4.9", nil, "false to judge by"},
		{"flux", "4.0", nil, "false but that is a guess"},
	} {
		p := paper(0).Column("1", "Reef | "+c.metric, "*Zorb "+c.own, "Quux 4.0")
		p.Results[0].Lower = c.arrow
		if d := link("", p).Benchmarks[0].Direction; !strings.HasPrefix(fmt.Sprint(d.Lower, " ", d.Basis), c.want) {
			t.Errorf("%+v: got %+v", c, d)
		}
	}
}

func TestImplausibleValues(t *testing.T) {
	p := paper(0).Column("1", "Reef | mAP", "Aq 130.0", "Bq 100", "*Cq 100").Column("1", "Reef | MAPE", "Aq 130.0")
	var got []bool
	for _, s := range link("", p).scores[title(0)] {
		got = append(got, s.Implausible)
	}
	if !slices.Equal(got, []bool{true, true, false, false}) {
		t.Errorf("got %v", got)
	}
}

// anyPapers draws from few labels and values, so that copies, twins and contradictions abound.
func anyPapers(random *rand.Rand) (papers []*invent.Paper) {
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	for n := range 2 + random.IntN(5) {
		p := paper(n)
		for range 1 + random.IntN(5) {
			head := pick("ETTh1", "ETTh1 test") + pick(" | MSE", " | MAE", " | ") +
				pick("", " | 96", " | 192", " | lookback 96", " | Reef blocks")
			cells := [][]string{usual, far, {"Zorb 0.412", "Quux 0.431", "A|b => \"c\" # d 0.412"}}[random.IntN(3)]
			p.Column(pick("1", "2", ""), head, cells...)
		}
		papers = append(papers, p)
	}
	return papers
}

func TestTheOrderOfPapersDoesNotMatter(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		papers := anyPapers(random)
		first := link("", papers...)
		random.Shuffle(len(papers), func(i, j int) { papers[i], papers[j] = papers[j], papers[i] })
		if second := link("", papers...); fmt.Sprint(first.scores) != fmt.Sprint(second.scores) {
			t.Fatalf("seed %d: %s, and then %s", seed, first.benchmarks(), second.benchmarks())
		}
	}
}

func TestTablesWithoutTheirLanguagePairAreNotJoined(t *testing.T) {
	silent := []*invent.Paper{paper(0).Column("1", "WMT14 | BLEU", "Aq 28.4"), paper(1).Column("1", "WMT14 | BLEU", "Bq 41.0")}
	expectBenchmarks(t, "wmt14/machine-translation/bleu 2", silent...)
	both := paper(2).Column("1", "WMT14 En-De | BLEU", "Cq 28.9").Column("1", "WMT14 En-Fr | BLEU", "Cq 41.5")
	if got := link("", append(silent, both)...).Benchmarks; len(got) != 4 {
		t.Errorf("%d benchmarks", len(got))
	}
}

func TestATablesOwnWordsFillWhatItsLabelsLeaveOpen(t *testing.T) {
	p := paper(0).Column("1", "COCO | AP | task: image classification", "Aq 72.0").Column("2", "WMT14 | BLEU", "Bq 29.9")
	p.Tables = []extract.Table{
		{Number: "1", Page: p.Results[0].Page, Caption: "Keypoint detection on COCO."},
		{Number: "2", Page: p.Results[1].Page, Rows: [][]extract.Cell{{{Text: "Scores of WMT14 En→De"}, {}}}},
	}
	expectBenchmarks(t, "coco/pose-estimation/ap 1, wmt14/machine-translation/bleu/en-de 1", p)
}

func TestOneBaselineFarFromItsUsualValueKeepsATableApart(t *testing.T) {
	expectBenchmarks(t, "reef/mse 2, reef/mse/setup_2 1", paper(0).Column("1", "Reef | MSE", usual...),
		paper(1).Column("1", "Reef | MSE", usual...), paper(2).Column("1", "Reef | MSE", "Zorb 0.612", "*Zorb+ 0.391"))
}

func TestALabelThatNamesNoMethodIsDoubtful(t *testing.T) {
	p := paper(0).Column("1", "Reef | F1", "w / Gate 71.0", "k = 5 72.0", "+ dropout 73.0", "WaveNet 74.0", "Zorb + Gate 75.0")
	for i, s := range link("", p).scores[title(0)] {
		if s.Doubtful != (i < 3) {
			t.Errorf("%s: doubtful is %v", s.Method, s.Doubtful)
		}
	}
}

func TestOneHeadOverTwoColumnsIsDoubtful(t *testing.T) {
	p := paper(0).Column("1", "Reef | F1", "Zorb Quux 71.0", "Zorb Quux 72.0", "Flim 60.0", "Aq 61.0")
	for i := range p.Results {
		p.Results[i].Box = []int{100 * i, 10, 100*i + 30, 20}
	}
	if got := link("", p).scores[title(0)]; !got[0].Doubtful || !got[1].Doubtful || got[2].Doubtful {
		t.Errorf("got %+v", got)
	}
}

func TestAnotherTablesTaskIsNotThatOfAWellKnownDataset(t *testing.T) {
	p := paper(0).Column("1", "ETTh1 | MSE | 96 | task: time series analysis", "Aq 0.41")
	p.Format, p.Tasks = extract.Format, []string{"time series analysis", "time series imputation"}
	expectBenchmarks(t, "etth1/long-term-forecasting/mse/horizon-96 1", p)
}

func TestADoubtfulScoreOnANamedDatasetHasABenchmark(t *testing.T) {
	p := paper(0).Column("1", "Reef04 | F1", "Aq 71.0").Column("1", "Best Count | F1", "Aq 12")
	p.Results[0].Doubtful, p.Results[1].Doubtful = true, true
	expectBenchmarks(t, "reef04/f1 0", p)
}
