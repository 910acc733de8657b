//go:build browser

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// becomes is like holds, but outlasts the reload that follows a change.
func (p *page) becomes(what, expression string) {
	p.Helper()
	for holds := false; !holds; time.Sleep(50 * time.Millisecond) {
		_ = chromedp.Run(p.ctx, chromedp.Evaluate(`!document.querySelector("[aria-busy]") && `+expression, &holds))
		if p.ctx.Err() != nil {
			p.Fatalf("it never became so that %s", what)
		}
	}
}

func (p *page) isLedBy(method string) {
	p.Helper()
	p.becomes(method+" leads", `document.querySelector("#leaderboard [data-column=method]").textContent === "`+method+`"`)
	p.agrees("the leader", answered(p.T, "method", "leaderboard", "ImageNet")[:1], []string{method})
}

func TestBrowserLeadsFromALeaderToItsTableAndItsCorrection(t *testing.T) {
	const board = "#/marker/dataset:imagenet"
	testdb.Empty(t)
	expect(t, 0, "1 read", "build", scoredPDF)
	t.Cleanup(func() { check(t, os.RemoveAll(filepath.Join(testdb.Config.Dir, "corrections.txt"))) })
	s := startServing(t)
	p := openPage(t, s.address+board, "http://127.0.0.1:")
	turnTheTable := func(r reader) {
		r.isLedBy("PlumeNet")
		r.activate("#leaderboard .see", "See")
		r.holds("the cell is marked", `document.querySelector(".evidence .mark")`)
		r.textsOf(".evidence") // checks the width
		r.activate("#leaderboard .wrong", "Wrong?")
		r.do(chromedp.Focus("dialog select", chromedp.ByQuery), chromedp.KeyEvent(kb.End))
		if r.byKeyboard {
			r.do(chromedp.KeyEvent(kb.Tab + strings.Repeat(kb.ArrowDown, 6)))
		} else {
			r.activate("dialog label", "The other direction")
		}
		r.do(chromedp.SendKeys("dialog [name=value]", "lower", chromedp.ByQuery))
		r.activate("dialog button", "Save")
		r.isLedBy("ResNet")
	}
	eachReader(p, func(r reader) {
		turnTheTable(r)
		r.activate("#done button", "Undo")
	})
	r := reader{page: p}
	turnTheTable(r)
	p.do(chromedp.Navigate("about:blank"))
	s.stop()
	p.do(chromedp.Navigate(startServing(t).address + board))
	p.isLedBy("ResNet")

	p.do(chromedp.KeyEvent("jjkr"))
	p.holds("the leader has its mark", `document.querySelector("#leaderboard tr:first-child .checked") && document.querySelector(".undo")`)
	r.activate("nav a", "Review")
	p.shows("Leaders that nobody has checked")
	r.activate("#saved li:last-child button", "Undo")
	p.becomes("it is undone", `document.getElementById("done").textContent.includes("Undone")`)
	p.openView(board, "Leaderboard")
	p.isLedBy("PlumeNet")
	p.agrees("the marks", []string{"", "", "", "checked"}, answered(t, "note", "leaderboard", "ImageNet"))
	p.do(chromedp.Navigate("about:blank"))
}

func TestBrowserAddsADroppedPDFAndServesHostileTextAsText(t *testing.T) {
	testdb.Empty(t)
	hostile := invent.New("Folding "+hostileText, "Alpha", 2020, "", "").Uses("dataset", "FoldSet")
	expect(t, 0, "1 read", "build", invent.Write(t, hostile.Score(hostileText, "FoldSet", "accuracy", "80.5")))
	t.Cleanup(func() { check(t, os.RemoveAll(filepath.Join(testdb.Config.Dir, "papers"))) })
	p := openPage(t, startServing(t).address+"#/review", "http://127.0.0.1:")
	r := reader{page: p}
	r.activate("#leaders .wrong", "Wrong?")
	p.agrees("the method", []string{hostileText}, p.textsOf("#leaders [data-column=method]"))
	if elements := p.textsOf("main img, main script"); len(elements) > 0 {
		t.Error("hostile text has become elements")
	}
	r.activate("dialog button", "Cancel")

	file, err := filepath.Abs(scoredPDF)
	check(t, err)
	dragged := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{file}, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{input.DragEnter, input.DragOver, input.Drop} {
		p.do(input.DispatchDragEvent(step, 200, 200, dragged))
	}
	p.becomes("the paper is added", `document.getElementById("done").textContent.includes("The papers are in the graph")`)
	p.shows("1 read")
	r.activate("nav a", "Papers")
	r.activate("#papers a", "PlumeNet")
	r.activate("#datasets button", "See it on the page")
	p.holds("the sentence is marked", `document.querySelector("#datasets .page .mark")`)

	p.openView("#/table/dataset=dataset:imagenet", "Tick a benchmark")
	r.activate("#columns label", "ccuracy")
	r.activate("#rows label", "DenseNet")
	if made := p.textsOf("#made pre"); len(made) != 1 || !strings.Contains(made[0], "72.6") || strings.Contains(made[0], "71.2") {
		t.Errorf("the table of DenseNet alone is %q", made)
	}
	p.do(chromedp.Navigate("about:blank"))
}

func TestBrowserAddsAPastedArXivID(t *testing.T) {
	testdb.Empty(t)
	wanted := preprint(1, 1)
	standIn(t, wanted)
	expect(t, 0, "1 read", "build", scoredPDF)
	p := openPage(t, startServing(t).address, "http://127.0.0.1:")
	r := reader{page: p}
	r.activate("nav a", "Add papers")
	p.do(chromedp.SendKeys("textarea[name=ids]", "arXiv:"+wanted.ID, chromedp.ByQuery))
	r.activate("#pasting button", "Download and add")
	p.becomes("the paper is added", `document.getElementById("done").textContent.includes("The papers are in the graph")`)
	r.activate("nav a", "Papers")
	p.shows(wanted.Title)
	p.do(chromedp.Navigate("about:blank"))
}
