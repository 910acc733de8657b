//go:build browser

package main

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"
)

// reader follows links and presses buttons, by mouse or by keyboard.
type reader struct {
	*page
	byKeyboard bool
}

// eachReader runs a path with the mouse on a wide screen, and with the keyboard on a narrow one, and the other way round.
func eachReader(p *page, path func(reader)) {
	for _, width := range []int64{1280, 390} {
		for _, byKeyboard := range []bool{false, true} {
			p.Logf("at %d pixels, by keyboard: %v", width, byKeyboard)
			p.do(chromedp.EmulateViewport(width, 800))
			path(reader{page: p, byKeyboard: byKeyboard})
		}
	}
}

// activate uses the first control with a text, among those that a selector finds.
func (r reader) activate(selector, text string) {
	r.Helper()
	const marked = `[data-next]`
	const mark = `(selector, text = "") => {
		document.querySelector("[data-next]")?.removeAttribute("data-next");
		const found = [...document.querySelectorAll(selector)].find((e) => e.textContent.includes(text));
		found?.setAttribute("data-next", "");
		found?.scrollIntoView({ block: "center" });
		return found && !document.querySelector("[aria-busy]");
	}`
	if err := chromedp.Run(r.ctx, chromedp.PollFunction(mark, nil, chromedp.WithPollingArgs(selector, text))); err != nil {
		r.Fatalf("no %s has %q: %v", selector, text, err)
	}
	var isBox bool
	var at struct{ X, Y float64 }
	r.do(chromedp.Evaluate(`document.querySelector("`+marked+`").type === "checkbox"`, &isBox), chromedp.Evaluate(`{
		const { left, right, top, bottom } = document.querySelector("`+marked+`").getClientRects()[0];
		({ x: (left + right) / 2, y: (top + bottom) / 2 }) }`, &at))
	switch {
	case !r.byKeyboard:
		r.do(chromedp.MouseClickXY(at.X, at.Y))
	case isBox:
		r.do(chromedp.Focus(marked, chromedp.ByQuery), chromedp.KeyEvent(" "))
	default:
		r.do(chromedp.Focus(marked, chromedp.ByQuery), chromedp.KeyEvent(kb.Enter))
	}
}

// textsOf returns the texts of what a selector finds, once the view is whole. It fails if the view is wider than the screen.
func (p *page) textsOf(selector string) (texts []string) {
	p.Helper()
	var overflows bool
	p.do(chromedp.Poll(`!document.querySelector("[aria-busy]")`, nil),
		chromedp.Evaluate(fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.textContent)`, selector), &texts),
		chromedp.Evaluate(`document.documentElement.scrollWidth > innerWidth`, &overflows))
	if overflows {
		p.Errorf("the view with %s is wider than the screen", selector)
	}
	return texts
}

// answered returns a column of a command's answer.
func answered(t *testing.T, column string, args ...string) (cells []string) {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(expect(t, 0, "", append(args, "--format", "csv")...))).ReadAll()
	check(t, err)
	for _, row := range rows[1:] {
		cells = append(cells, row[slices.Index(rows[0], column)])
	}
	return cells
}

func (p *page) agrees(what string, asked, shown []string) {
	p.Helper()
	if diff := cmp.Diff(asked, shown); diff != "" || len(shown) == 0 {
		p.Errorf("%s (-command +report): %s", what, diff)
	}
}

func inOrder(texts []string) []string { return slices.Sorted(slices.Values(texts)) }

func TestBrowserPapersAgreeWithTheCommands(t *testing.T) {
	const title = "KiteNet: Faster Aerial Object Detection"
	p := openReport(t, sample)
	names, values := answered(t, "name", "paper", title, "--all"), answered(t, "printed", "paper", title, "--part", "scores")
	similar := answered(t, "title", "paper", title, "--part", "similar")
	methods, ranks := answered(t, "method", "leaderboard", "AeroBirds"), answered(t, "rank", "leaderboard", "AeroBirds")
	users, entry := answered(t, "title", "papers", "--using", "AeroBirds"), expect(t, 0, "@", "cite", "AeroBirds")
	compared := expect(t, 0, "", append([]string{"compare", "--format", "csv"}, users[:2]...)...)
	eachReader(p, func(r reader) {
		r.activate("nav a", "Papers")
		r.do(chromedp.SendKeys("[name=words]", "aerial kite", chromedp.ByQuery))
		r.shows("1 of ")
		r.activate("#papers td a", title)
		r.shows("Main scores")
		r.agrees("the markers", inOrder(names), inOrder(r.textsOf(".uses b")))
		r.agrees("the scores", values, r.textsOf("#scores [data-column=value]"))
		for i, shown := range r.textsOf("#similar [data-column=paper]") {
			r.agrees("a similar paper", similar[i:i+1], []string{shown[:strings.LastIndex(shown, " (")]})
		}

		r.activate("#datasets b a", "AeroBirds")
		r.shows("The sentences that voted for it")
		r.agrees("the leaderboard", methods, r.textsOf("#leaderboard [data-column=method]"))
		r.agrees("the ranks", ranks, r.textsOf("#leaderboard [data-column=rank]"))
		r.activate("#bibtex summary", "BibTeX")
		r.agrees("the entry", []string{strings.TrimSpace(entry)}, []string{strings.TrimSpace(r.textsOf("#bibtex pre")[0])})
		r.activate("#users a", "Filter, sort or compare")
		r.shows("Papers that use AeroBirds")
		r.agrees("its papers", users, r.textsOf("#papers [data-column=paper]"))

		r.activate("#papers button", "Untick all")
		r.activate("#papers tr:nth-child(1) input", "")
		r.activate("#papers tr:nth-child(2) input", "")
		r.activate("#next a", "Compare 2 papers")
		r.shows("Show all names")
	})
	rows, err := csv.NewReader(strings.NewReader(compared)).ReadAll()
	check(t, err)
	p.download("comparison", "csv", `"`+strings.Join(rows[2][2:], `","`)+`"`)
	p.download("comparison", "md", "| "+rows[1][0]+" | "+rows[1][1]+" |")

	p.do(chromedp.Evaluate(`location.hash = "#/quality"`, nil))
	p.shows("wrote this report")
	p.agrees("the last run's counts", answered(t, "relationships", "runs")[:1], p.textsOf("#runs td:nth-child(9)")[:1])
}
