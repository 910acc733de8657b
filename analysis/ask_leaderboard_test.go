package analysis

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/vocab"
)

// scorers returns three papers with scores on FoldSet. The second copies a number of the first, and the third reports it too low.
func scorers() []*invent.Paper {
	first := invent.New("First", "Alpha", 2018, "", "").Uses("dataset", "FoldSet")
	first.Score("ZorbNet (ours)", "FoldSet test", "Hits@10", "81.2").Score("ZorbNet (ours)", "FoldSet", "Hits@1", "40.0")
	second := invent.New("Second", "Beta", 2019, "", "").Uses("dataset", "FoldSet").Uses("dataset", "FoldSet-Pro")
	second.Score("ZorbNet", "FoldSet test", "H@10", "0.812").Score("QuuxNet (ours)", "FoldSet test", "H@10", "0.830")
	second.Score("QuuxNet (ours)", "FoldSet-Pro", "H@10", "0.990").Score("QuuxNet (ours)", "FoldSet", "", "7")
	third := invent.New("Third", "Gamma", 2020, "", "").Uses("dataset", "FoldSet")
	third.Score("ZorbNet", "FoldSet test", "Hits@10", "79.0").Score("FlimNet (ours)", "FoldSet dev", "Hits@10", "84.0")
	return []*invent.Paper{first, second, third}
}

func TestLeaderboard(t *testing.T) {
	q := built(t, Options{}, scorers()...)
	type row struct {
		Rank, Reports, Page int
		Method, Paper, Note string
		Value               float64
	}
	for _, c := range []struct {
		dataset     string
		how         Ranking
		about       string
		rows, notes string
	}{
		{
			dataset: "FoldSet", notes: "--split val (1 paper)",
			rows: "[{1 1 7 QuuxNet Second  0.83} {2 2 7 ZorbNet First others give 79.0 81.2}]",
		},
		{
			dataset: "FoldSet", how: Ranking{All: true},
			rows: "[{1 1 7 QuuxNet Second  0.83} {2 2 7 ZorbNet First others give 79.0 81.2} {0 1 7 ZorbNet Third its own paper gives 81.2 79}]",
		},
		{how: Ranking{Benchmark: "foldset/hits@10/val"}, rows: "[{1 1 7 FlimNet Third  84}]", notes: "in 2 papers: Second; First."},
		{dataset: "FoldSet", how: Ranking{Metric: "hits at 1"}, rows: "[{1 1 7 ZorbNet First  40}]", notes: "--metric Hits@10 (3 papers)"},
		{dataset: "FoldSet", how: Ranking{Split: "Validation"}, rows: "[{1 1 7 FlimNet Third  84}]", notes: "a metric: 1 score"},
		{dataset: "foldset val", rows: "[{1 1 7 FlimNet Third  84}]", notes: "FoldSet-Pro (1 paper)"},
		{dataset: "FoldSet", how: Ranking{Subset: "pro"}, rows: "[{1 1 7 QuuxNet Second  0.99}]"},
		{dataset: "FoldSet-Pro", rows: "[{1 1 7 QuuxNet Second  0.99}]"},
		{
			dataset: "FoldSet", how: Ranking{Split: "all"}, about: "third",
			rows: "[{1 1 7 FlimNet Third  84} {2 1 7 ZorbNet Third  79}]", notes: "mixes splits",
		},
		{dataset: "FoldSet", about: "volcano", rows: "[]", notes: "The table is empty"},
	} {
		q := Questions{DB: q.DB, Filter: &Filter{About: c.about}}
		answer, err := q.Leaderboard(t.Context(), c.dataset, c.how)
		check(t, err)
		if got := fmt.Sprint(rowsOf[row](t, answer)); got != c.rows || !strings.Contains(strings.Join(answer.Notes, " "), c.notes) {
			t.Errorf("%s %+v: got %s, with the notes %q", c.dataset, c.how, got, answer.Notes)
		}
	}
	_, err := q.Leaderboard(t.Context(), "FoldSet", Ranking{Subset: "2.0"})
	if err == nil || !strings.Contains(err.Error(), "main (3 papers)") {
		t.Errorf("an unknown subset gives %v", err)
	}
}

// forecasters returns papers with scores on ETTh1 under several tasks, horizons and metrics.
func forecasters() []*invent.Paper {
	first := invent.New("Tides ahead", "Delta", 2022, "", "").Uses("dataset", "ETTh1")
	first.Column("1", "ETTh1 | MSE | 96", "*Zorb 0.412", "Quux 0.431").Column("1", "ETTh1 | MSE | 192", "*Zorb 0.452", "Quux 0.471")
	first.Column("1", "ETTh1 | MAE | 96", "*Zorb 0.402", "Quux 0.421").Column("2", "ETTh1 | MSE | task: imputation", "*Zorb 0.081")
	second := invent.New("Later swells", "Kappa", 2023, "", "").Uses("dataset", "ETTh1")
	second.Column("1", "ETTh1 | MSE | T=96", "*Flim 0.398", "Zorb 0.412", "Quux 0.431")
	second.Column("2", "ETTh1 | MSE | 96, univariate", "*Flim 0.06")
	second.Column("3", "ETTh1 | MSE | 192", "Zorb 0.152", "Quux 0.171")
	second.Tasks, second.Format = []string{"long-term forecasting"}, 3
	return []*invent.Paper{first, second, invent.New("Silent", "Gamma", 2024, "", "").Uses("dataset", "ETTh1")}
}

func TestEachSuggestedFlagLeadsToAnotherBenchmark(t *testing.T) {
	q := built(t, Options{}, forecasters()...)
	answer, err := q.Leaderboard(t.Context(), "ETTh1", Ranking{})
	check(t, err)
	notes := strings.Join(answer.Notes, "\n")
	const about = "ETTh1 (horizon 96) by MSE, for long-term forecasting, from 2 papers."
	if !strings.HasPrefix(notes, about) || !strings.Contains(notes, "Silent") {
		t.Errorf("the notes are %s", notes)
	}
	reached := []string{answer.Rows[0].Benchmark}
	for _, suggestion := range regexp.MustCompile(`(--[^;(]+) \(1 paper\)`).FindAllStringSubmatch(notes, -1) {
		var how Ranking
		fields := map[string]*string{"--task": &how.Task, "--metric": &how.Metric, "--benchmark": &how.Benchmark}
		for flag := range slices.Chunk(strings.Fields(suggestion[1]), 2) {
			if flag[0] == "--where" {
				how.Where = append(how.Where, flag[1])
			} else {
				*fields[flag[0]] = flag[1]
			}
		}
		other, err := q.Leaderboard(t.Context(), "ETTh1", how)
		check(t, err)
		reached = append(reached, other.Rows[0].Benchmark)
	}
	all := queried[string](t, q, "MATCH (b:Benchmark)-[:ON]->(:Dataset {name: 'ETTh1'}) RETURN b.key ORDER BY b.key")
	if slices.Sort(reached); len(all) != 6 || !slices.Equal(reached, all) {
		t.Errorf("the flags reach %q of %q", reached, all)
	}
	answer, err = q.Leaderboard(t.Context(), "ETTh1", Ranking{Subset: "192"})
	if check(t, err); answer.Rows[0].Benchmark != "etth1/long-term-forecasting/mse/horizon-192" {
		t.Errorf("--subset 192 gives %s", answer.Rows[0].Benchmark)
	}
}

// The graph is built in two runs, so that some benchmarks are ranked anew.
func TestRanksAreTheLeaderboards(t *testing.T) {
	papers := append(forecasters(), scorers()...)
	q := builtIn(t, built(t, Options{}, papers[0], papers[3]).DB, Options{}, papers...)
	contests, err := q.Benchmarks(t.Context(), "", "")
	check(t, err)
	for _, c := range contests.Rows {
		answer, err := q.Leaderboard(t.Context(), "", Ranking{Benchmark: c.Key})
		check(t, err)
		var want []string
		for _, r := range answer.Rows {
			want = append(want, fmt.Sprint(r.Rank, " ", r.Method, " ", r.Paper, " ", r.Reports))
		}
		got := queried[string](t, q, "MATCH (p)-[r:RANKS]->(:Benchmark {key: '"+c.Key+"'}) "+
			"RETURN r.rank + ' ' + r.method + ' ' + p.title + ' ' + r.reports ORDER BY r.rank")
		if !slices.Equal(got, want) || c.Leader != answer.Rows[0].Method {
			t.Errorf("%s, led by %s: RANKS has %q, and the leaderboard %q", c.Key, c.Leader, got, want)
		}
	}
	for _, dataset := range queried[string](t, q, "MATCH (:Paper)-[:RANKS]->()-[:ON]->(d) RETURN DISTINCT d.name") {
		answer, err := q.Leaderboard(t.Context(), dataset, Ranking{})
		check(t, err)
		first := queried[string](t, q, "MATCH (b:Benchmark {place: 1})-[:ON]->(:Dataset {name: '"+dataset+"'}) RETURN b.key")
		if !slices.Equal(first, []string{answer.Rows[0].Benchmark}) {
			t.Errorf("the first place has %q, and the leaderboard opens on %s", first, answer.Rows[0].Benchmark)
		}
	}
	forecasting, err := q.Benchmarks(t.Context(), "", "forecasting")
	if check(t, err); len(contests.Rows) != 10 || len(forecasting.Rows) != 5 {
		t.Errorf("%d benchmarks, %d for forecasting", len(contests.Rows), len(forecasting.Rows))
	}
	tree := queried[string](t, q, "MATCH (:Paper {title: 'Later swells'})-[:ADDRESSES {main: true}]->()-[:PART_OF*]->(t:Task) RETURN t.name")
	if !slices.Equal(tree, []string{"time series forecasting", "time series analysis"}) {
		t.Errorf("above the main task stand %q", tree)
	}
}

func TestABaselineTableKeepsToOneProtocol(t *testing.T) {
	papers := forecasters()
	papers[0].Column("1", "Weather | MSE | 96", "*Zorb 0.172", "Quux 0.191")
	for _, title := range []string{"Fourth", "Fifth"} { // more papers, of another protocol
		papers = append(papers, invent.New(title, title, 2024, "", "").Column("1", "Weather | MSE | 96", "Zorb 0.142", "Quux 0.151"))
	}
	what := Tabling{Datasets: []string{"ETTh1", "Weather"}, Metrics: []string{"MSE"}, Ranking: Ranking{Where: []string{"96"}}}
	grid, err := built(t, Options{}, papers...).BaselineTable(t.Context(), what)
	check(t, err)
	var got []string
	for _, cell := range grid.Rows {
		got = append(got, fmt.Sprint(cell.Method, " ", cell.Printed, " ", cell.Rank))
	}
	if want := []string{"Flim 0.398 1", "Zorb 0.412 2", "Zorb 0.172 1", "Quux 0.431 3", "Quux 0.191 2"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// A metric is one line of internal/vocab. The markers and the table reader have a test like this one.
func TestLeaderboardsFollowEachLineOfMetrics(t *testing.T) {
	first, second := invent.New("First", "Alpha", 2018, "", ""), invent.New("Second", "Beta", 2019, "", "")
	for _, m := range vocab.Metrics() {
		low, high := fmt.Sprintf("%.2f", min(m.Max-0.2, 5.1)), fmt.Sprintf("%.2f", min(m.Max-0.1, 5.2))
		first.Column("1", "Reef | "+m.Base, "Low "+low)
		second.Column("1", "Reef | "+m.Spellings[len(m.Spellings)-1], "High "+high)
		second.Column("1", "Reef | "+m.Base, fmt.Sprintf("Impossible %.1f", max(m.Min-1, -1e9)))
	}
	q := built(t, Options{}, first, second)
	type row struct {
		Metric, Leader string
		Papers, Ranks  int
	}
	rows := queried[row](t, q, `MATCH (b:Benchmark)<-[r:RANKS]-() WITH b, r ORDER BY r.rank
		RETURN b.metric AS metric, head(collect(r.method)) AS leader, b.papers AS papers, count(r) AS ranks`)
	for _, m := range vocab.Metrics() {
		at := slices.IndexFunc(rows, func(r row) bool { return r.Metric == m.Base })
		bounded := !m.InRange(-1e9)
		want := row{Metric: m.Base, Leader: map[bool]string{true: "Low", false: "High"}[m.Direction == vocab.Lower], Papers: 2, Ranks: 2}
		if parsed, _ := vocab.ParseMetric(m.Base); at < 0 || bounded && !parsed.Ambiguous && rows[at] != want {
			t.Errorf("%s: got %+v", m.Base, rows[max(at, 0)])
		}
	}
}
