//go:build browser

package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

// holds waits until an expression is true.
func (p *page) holds(what, expression string) {
	p.Helper()
	if err := chromedp.Run(p.ctx, chromedp.Poll(expression, nil)); err != nil {
		p.Fatalf("it is not so that %s: %v", what, err)
	}
}

func TestBrowserFrontPageLeadsToThePapersThatItCounts(t *testing.T) {
	p := openReport(t, sample)
	scenes, sizes := answered(t, "name", "clusters", "--kind", "scene"), answered(t, "papers", "clusters", "--kind", "scene")
	users := answered(t, "title", "papers", "--using", "AeroBirds")
	eachReader(p, func(r reader) {
		r.activate("nav a", "Overview")
		r.shows("What the words mean")
		r.agrees("the scenes", scenes, r.textsOf("#contents td:first-child"))
		r.agrees("their sizes", sizes, r.textsOf("#contents .count"))
		r.activate(`#datasets .count[href*="aerobirds"]`, fmt.Sprint(len(users)))
		r.shows("Papers that use AeroBirds")
		r.agrees("the papers", users, r.textsOf("#papers [data-column=paper]"))

		r.activate("nav a", "Overview")
		r.shows("What the words mean")
		baseline, count := r.textsOf("#usual-baselines td")[0], r.textsOf("#usual-baselines .count")[0]
		r.activate("#usual-baselines .count", count)
		r.shows("A baseline in " + count + " paper")
		r.agrees("the baseline", []string{baseline}, r.textsOf("h1"))

		r.activate("nav a", "Scenes")
		r.activate("#scene-map g a", scenes[1])
		r.shows("Whose methods it takes up")
		r.agrees("the scene", scenes[1:2], r.textsOf("h1"))
		r.agrees("its papers", sizes[1:2], []string{fmt.Sprint(len(r.textsOf("#scene-papers td a")))})
		count = r.textsOf("#methods .count")[0]
		r.activate("#methods .count", count)
		r.shows("Papers that use")
		r.agrees("a method's papers there", []string{count}, []string{fmt.Sprint(len(r.textsOf("#papers [data-column=paper]")))})
	})
}

func TestBrowserChartsLeadOnAndStandAloneWhenSaved(t *testing.T) {
	p := openReport(t, sample)
	metrics := answered(t, "name", "top", "--kind", "metric")
	eachReader(p, func(r reader) {
		r.activate("nav a", "Most used")
		r.shows("ten most used metrics")
		r.agrees("the metrics", metrics, r.textsOf("#top-metrics td:nth-child(4)"))
		r.holds("the years are in view", `document.querySelector("#top-methods text").getBoundingClientRect().bottom < innerHeight`)
		r.activate(`#top-datasets svg a[href^="#/marker"]`, "AeroBirds")
		r.shows("A dataset that")

		r.activate("nav a", "Countries")
		r.activate("#countries-methods svg a", "United Kingdom, 3 papers")
		r.shows("from United Kingdom")
		countries, methods := answered(t, "country", "countries"), answered(t, "methods", "countries")
		counted := methods[slices.Index(countries, "GB")]
		r.agrees("its methods", []string{counted}, []string{fmt.Sprint(len(r.textsOf("main [data-column=name]")))})
		r.activate("main a", "All papers from")
		r.shows("3 of 15 papers")

		r.activate("nav a", "Roadmaps")
		r.activate("td a", "KiteNet")
		r.shows("Click an arrow")
		r.do(chromedp.Evaluate(`document.querySelector("#roadmap .descent").dispatchEvent(new Event("click"))`, nil))
		r.activate("#compared cite a", "(20")
		r.shows("Main scores")
	})
	p.openView("#/countries", "each country")
	p.download("countries-methods", "svg", "<title>Effective methods that each country introduced</title>")
	p.download("countries-methods", "svg", "of 15")
	p.download("countries-methods", "csv", `"United Kingdom",0.66`)
}

func TestBrowserSaysWhatToReadNext(t *testing.T) {
	origin := invent.New("Zorb: folding at scale", "Alpha", 2018, "", "")
	p := openReport(t, invent.Write(t,
		invent.New("First user", "Beta", 2019, "", "").Uses("method", "Zorb", origin),
		invent.New("Second user", "Gamma", 2019, "", "").Uses("method", "Zorb", origin)))
	p.agrees("the papers to add", answered(t, "title", "missing"), p.textsOf("#read-next li > :first-child"))

	// So few papers leave most figures empty, and each must say why.
	for _, view := range []string{"", "top", "scenes", "roadmaps", "baselines", "countries", "venues", "spread", "influence"} {
		p.do(chromedp.Evaluate(`document.title = ""; location.hash = "#/`+view+`"`, nil))
		p.holds("the view is shown", `document.title !== ""`)
		if bare := p.textsOf("table:not(:has(td)), h2:last-child"); len(bare) > 0 {
			t.Errorf("the view %q has the bare headers %q", view, bare)
		}
	}
	p.shows("There is nothing to show: no paper uses")
}

func TestBrowserKeepsThePlaceOnAPage(t *testing.T) {
	p := openReport(t, sample)
	eachReader(p, func(r reader) {
		r.activate("nav a", "Most used")
		r.activate("#top-metrics summary", "Table")
		r.activate("#top-metrics td a", "mAP")
		r.shows("A metric that")
		r.holds("a new page starts at its top", "scrollY === 0")
		r.do(chromedp.Evaluate("history.back()", nil))
		r.holds("Back finds the link again", `scrollY > 0 && [...document.querySelectorAll("#top-metrics details[open] [data-next]")]
			.map((link) => link.getBoundingClientRect()).some(({ top }) => top > 0 && top < innerHeight)`)
		r.holds("Back finds the focus again", `document.activeElement.hasAttribute("data-next")`)
		r.do(chromedp.Evaluate("scrollTo(0, 333)", nil))
		r.holds("the place is noted", "history.state.scroll === 333")
		r.do(chromedp.Reload())
		r.holds("a reload keeps the place", `scrollY === 333 && document.querySelector("#top-metrics details").open`)
		r.activate("nav a", "Papers")
		r.activate("#papers button", "Tick all")
		r.do(chromedp.Reload())
		r.activate("#next a", "Compare 15 papers")
		r.shows("A comparison of 15 papers")
		r.do(chromedp.KeyEvent("/"))
		r.holds("the key / leads to the search", `document.activeElement.id === "search"`)
		r.activate("nav a", "Overview")
	})
}
