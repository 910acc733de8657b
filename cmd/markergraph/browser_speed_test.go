//go:build browser

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/markergraph/markergraph/internal/testing/testdb"
)

var timedWorkspace = flag.String("workspace", "", "a built workspace for BenchmarkEverything, which corrects a score and undoes that")

// subjects are what the questions ask about: the most used of each kind, since they cost most.
type subjects struct{ method, methodKey, dataset, datasetKey, paper, address, scorePaper, scene, cluster string }

func subjectsOf(b *testing.B) (s subjects) {
	db := testdb.Open(b)
	for query, targets := range map[string][]*string{
		"MATCH (m:Method)-[:ORIGINATES_IN]->() RETURN m.name, m.key ORDER BY m.papers DESC, m.key": {&s.method, &s.methodKey},
		"MATCH (b:Benchmark)-[:ON]->(m) RETURN m.name, m.key ORDER BY b.papers DESC, b.key":        {&s.dataset, &s.datasetKey},
		"MATCH (p:Paper {inCorpus: true}) RETURN p.id ORDER BY COUNT { (p)-[:USES]->() } DESC":     {&s.paper},
		"MATCH (c:SceneCluster) RETURN c.id ORDER BY c.papers DESC, c.id":                          {&s.scene},
		"MATCH (c:MethodCluster) RETURN c.id ORDER BY c.size DESC, c.id":                           {&s.cluster},
		"MATCH (b:Benchmark) WITH b ORDER BY b.papers DESC, b.key LIMIT 1 MATCH (b)-[:ON]->()<-[r:REPORTS {benchmark: b.key}]-(p) " +
			"RETURN r.address, p.id ORDER BY r.own DESC, r.address": {&s.address, &s.scorePaper},
	} {
		for i, value := range testdb.Rows(b, db, query+" LIMIT 1")[0] {
			*targets[i] = value.(string)
		}
	}
	return s
}

// BenchmarkEverything times each command that asks, each tool for assistants, each view of serve in Chromium, a table's picture,
// and a correction until it shows. tools/speed times the commands that write, and with -keep leaves a workspace for this.
//
//	go test -tags browser ./cmd/markergraph -run '^$' -bench Everything -benchtime 3x -workspace DIR
func BenchmarkEverything(b *testing.B) {
	if *timedWorkspace == "" {
		b.Fatal("name a built workspace with -workspace")
	}
	own := testdb.Config.Dir
	testdb.Config.Dir = *timedWorkspace
	b.Cleanup(func() { testdb.Config.Dir = own })
	b.Setenv("MARKERGRAPH_ATLAS", "")
	s := subjectsOf(b)
	b.Run("command", s.timeCommands)
	b.Run("tool", s.timeTools)
	b.Run("serve", s.timeServing)
}

// timed reports the first time apart, since Neo4j plans a query only once, and a page keeps what it has fetched.
func timed(b *testing.B, name string, do func(b *testing.B)) {
	b.Run(name, func(b *testing.B) {
		began := time.Now()
		do(b)
		first := time.Since(began)
		for b.Loop() {
			do(b)
		}
		b.ReportMetric(first.Seconds(), "s/first")
		b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/later")
		b.ReportMetric(0, "ns/op")
	})
}

func (s subjects) timeCommands(b *testing.B) {
	words := strings.NewReplacer("METHOD", s.method, "DATASET", s.dataset, "PAPER", s.paper, "OUT", b.TempDir())
	for _, line := range []string{
		"report -o OUT/report.html", // first, since it fills the cache, in which this program can use nothing of another's
		"cite METHOD", "trace METHOD", "papers", "papers --using DATASET", "papers --about translation", "paper PAPER", "compare --using DATASET",
		"trend METHOD", "trend METHOD --by country", "top", "top --no-surveys", "top --with DATASET", "leaderboard DATASET", "benchmarks",
		"baselines DATASET", "countries", "venues", "spread", "spread METHOD", "spread --by country", "clusters", "lineage METHOD",
		"roadmap METHOD", "roadmap METHOD --format svg", "missing", "missing --using DATASET", "influence", "changes", "runs", "searches",
		"db status", "analyze", "export -o OUT/tables", "atlas -o OUT/atlas", "db backup OUT/backup",
	} {
		args := strings.Fields(line)
		for i := range args {
			args[i] = words.Replace(args[i])
		}
		timed(b, strings.ReplaceAll(line, "OUT/", ""), func(b *testing.B) {
			if out, err := asProcess(args...).CombinedOutput(); err != nil {
				b.Fatalf("%v: %.500s", err, out)
			}
		})
	}
}

func (s subjects) timeTools(b *testing.B) {
	arguments := map[string]map[string]any{
		"trace": {"names": []string{s.method}}, "cite": {"names": []string{s.method}}, "trend": {"names": []string{s.method}},
		"papers": {"using": []string{s.dataset}}, "compare": {"using": []string{s.dataset}}, "paper": {"paper": s.paper},
		"leaderboard": {"dataset": s.dataset}, "baselines": {"datasets": []string{s.dataset}},
		"lineage": {"method": s.method}, "roadmap": {"method": s.method},
	}
	session := assistantOf(b, testdb.Config.Dir)
	for tool, err := range session.Tools(b.Context(), nil) {
		check(b, err)
		call := &mcp.CallToolParams{Name: tool.Name, Arguments: map[string]any{}}
		if own := arguments[tool.Name]; own != nil {
			call.Arguments = own
		}
		timed(b, tool.Name, func(b *testing.B) {
			result, err := session.CallTool(b.Context(), call)
			if check(b, err); result.IsError {
				b.Fatal(result.Content[0].(*mcp.TextContent).Text)
			}
		})
	}
}

// serveAsProcess returns the address.
func serveAsProcess(b *testing.B) string {
	program := asProcess("serve", "--no-open")
	printed, err := program.StdoutPipe()
	check(b, err)
	check(b, program.Start())
	b.Cleanup(func() {
		check(b, program.Process.Signal(os.Interrupt))
		check(b, program.Wait())
	})
	line, err := bufio.NewReader(printed).ReadString('\n')
	check(b, err)
	return strings.TrimSpace(line)
}

// request posts a line of corrections, or else gets the address.
func request(b *testing.B, address, line string) {
	method, body := http.MethodGet, []byte{}
	if line != "" {
		method = http.MethodPost
		body, _ = json.Marshal(map[string]string{"line": line})
	}
	asked, err := http.NewRequestWithContext(b.Context(), method, address, strings.NewReader(string(body)))
	check(b, err)
	response, err := http.DefaultClient.Do(asked)
	check(b, err)
	defer response.Body.Close()
	if text, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
		b.Fatalf("%s: %s", response.Status, text)
	}
}

// leave empties the page, so that the same view can be shown again.
const leave = `document.querySelector("main").replaceChildren(), history.replaceState(null, "", "#/none")`

// awaitDrawn ends once the page has its details, and the browser has drawn them.
const awaitDrawn = `(async () => {
	const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
	do await frame(); while (!document.querySelector("main h1") || document.querySelector("[aria-busy]"));
	await frame();
})()`

func (s subjects) timeServing(b *testing.B) {
	began := time.Now()
	address := serveAsProcess(b)
	b.Logf("serve starts in %s", time.Since(began))
	browser, quit := chromedp.NewContext(context.Background())
	defer quit()
	show := func(b *testing.B, action chromedp.Action) {
		await := func(p *runtime.EvaluateParams) *runtime.EvaluateParams { return p.WithAwaitPromise(true) }
		check(b, chromedp.Run(browser, action, chromedp.Evaluate(awaitDrawn, nil, await)))
	}
	visit := func(view string) chromedp.Action {
		return chromedp.Evaluate(fmt.Sprintf("location.hash = %q", "#/"+view), nil)
	}
	show(b, chromedp.Navigate(address))
	correction := "score " + s.address + " => 12.345"
	request(b, address+"correct", correction) // it waits for the work that follows the start, which would slow the views
	request(b, address+"undo", correction)
	timed(b, "open", func(b *testing.B) { show(b, chromedp.Reload()) })
	board := "marker/" + url.QueryEscape(s.datasetKey)
	for _, view := range []string{
		"papers", "top", "scenes", "roadmaps", "missing", "countries", "venues", "spread", "influence", "quality", "review", "table", "add",
		"kind/method", "search/" + url.QueryEscape(s.method), "marker/" + url.QueryEscape(s.methodKey), "paper/" + url.QueryEscape(s.paper),
		"scene/" + url.QueryEscape(s.scene), "roadmap/" + url.QueryEscape(s.cluster), board,
	} {
		timed(b, "view "+view, func(b *testing.B) {
			check(b, chromedp.Run(browser, chromedp.Evaluate(leave, nil)))
			show(b, visit(view))
		})
	}
	show(b, visit(board))
	path := "correct"
	timed(b, "corrected score or its undoing", func(b *testing.B) {
		request(b, address+path, correction)
		path = map[string]string{"correct": "undo", "undo": "correct"}[path]
		show(b, chromedp.Reload())
	})
	if path == "undo" {
		request(b, address+path, correction)
	}
	s.timePicture(b, address)
}

func (s subjects) timePicture(b *testing.B, address string) {
	file := testdb.Rows(b, testdb.Open(b), fmt.Sprintf("MATCH (p:Paper {id: %q}) RETURN p.file", s.scorePaper))[0][0].(string)
	if !strings.HasSuffix(strings.ToLower(file), ".pdf") {
		b.Log("no table's picture is timed, since the papers are no PDFs")
		return
	}
	timed(b, "picture of a table", func(b *testing.B) {
		request(b, address+"score?"+url.Values{"paper": {s.scorePaper}, "address": {s.address}}.Encode(), "")
	})
}
