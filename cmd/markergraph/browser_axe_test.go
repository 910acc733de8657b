//go:build browser

package main

import (
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// everyKindOfView gives addresses in the sample's report.
const everyKindOfView = `unpack().then((data) => [
	...["papers", "top", "scenes", "roadmaps", "baselines", "missing", "countries", "institutions", "venues",
		"spread", "influence", "quality",
		"kind/method", "search/kite", "search/quagga", "marker/method:kitenet", "marker/dataset:aerobirds", "nowhere", "",
	].map((view) => "#/" + view),
	address("scene", data.scenes[0].id), address("roadmap", data.clusters[0].id), address("paper", data.papers[0].id),
	comparisonAddress(data.papers.slice(0, 3)),
])`

const seriousFaults = `axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations
	.filter(({ impact }) => impact === "serious" || impact === "critical")
	.map(({ id, nodes }) => id + ": " + nodes[0].html.slice(0, 200)))`

func awaited(p *runtime.EvaluateParams) *runtime.EvaluateParams { return p.WithAwaitPromise(true) }

func TestBrowserAxeFindsNothingSerious(t *testing.T) {
	axe, err := os.ReadFile(os.Getenv("AXE_CORE"))
	if err != nil {
		t.Fatalf("AXE_CORE must name axe.min.js of the npm package axe-core, as .ci/run makes it do: %v", err)
	}
	p := openReport(t, sample)
	var views []string
	p.do(chromedp.Evaluate(string(axe), nil), chromedp.Evaluate(everyKindOfView, &views, awaited))
	for scheme, width := range map[string]int64{"light": 1280, "dark": 390} {
		p.do(chromedp.EmulateViewport(width, 800),
			emulation.SetEmulatedMedia().WithFeatures([]*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}))
		for _, view := range views {
			p.do(chromedp.Evaluate(`document.title = ""; location.hash = "`+view+`"`, nil))
			p.holds("the view is shown", `document.title !== ""`)
			p.textsOf("h1") // waits for its details, and checks its width
			var faults []string
			p.do(chromedp.Evaluate(seriousFaults, &faults, awaited))
			for _, fault := range faults {
				t.Errorf("%s, %s: %s", view, scheme, fault)
			}
		}
	}
}
