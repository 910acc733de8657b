//go:build browser

package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func (p *page) search(query string) {
	p.Helper()
	p.do(chromedp.Evaluate(`document.getElementById("search").select()`, nil), chromedp.SendKeys("#search", query, chromedp.ByQuery))
	p.shows("for “" + query + "”")
}

// likeNames returns papers that use markers with like names, the earlier names the more.
func likeNames(names ...string) (papers []*invent.Paper) {
	for i := range names {
		p := invent.New("Folding "+invent.Word(i)+" by hand", invent.Word(i), 2020, "", "")
		for _, name := range names[:i+1] {
			kind := "method"
			if strings.HasPrefix(name, "PASCAL") { // a method's -S would be a size of it
				kind = "dataset"
			}
			p.Uses(kind, name)
		}
		papers = append(papers, p)
	}
	return papers
}

func TestBrowserSearchFindsWhatWasMeant(t *testing.T) {
	names := []string{"ATS", "ATSS", "Adam", "AdamW", "Transformer", "PASCAL", "PASCAL-S"}
	for i := range 20 {
		names = append(names, "Net"+invent.Word(i))
	}
	origin := invent.New("Unfolding what was creased", "Omega", 2011, "", "")
	slip := invent.New("Creases at scale", "Dettmers", 2023, "", "").Uses("dataset", "Transfomer").Uses("method", "Zorb", origin)
	slip.Rename("2305.14314.pdf")
	p := openReport(t, invent.Write(t, append(likeNames(names...), slip)...))
	eachReader(p, func(r reader) {
		for query, want := range map[string]string{
			"ATSS": "ATSS", "ats": "ATS", "PASCAL-S": "PASCAL-S", "transformers": "Transformer",
			"Transfomer": "Transformer", "Tarnsformer": "Transformer",
			"the Adam optimizer": "Adam", "hand folding acq": "Folding Acq by hand",
			"arXiv:2305.14314v2": slip.Title, "Dettmers 2023": slip.Title, "craeses at scale": slip.Title, "Unfolding what was": "Zorb",
		} {
			r.search(query)
			r.do(chromedp.KeyEvent(kb.Enter))
			r.holds(fmt.Sprintf("%q opens %s", query, want), fmt.Sprintf(`document.querySelector("h1").textContent === %q`, want))
		}
		r.search("ada")
		r.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowUp + kb.ArrowDown + kb.ArrowDown + kb.Enter))
		r.holds("the arrow keys lead to the second result", `document.querySelector("h1").textContent === "AdamW"`)

		r.search("net")
		r.shows("15 of 20")
		r.activate("#results button", "Show more")
		if found := r.textsOf("#results td:first-child"); !slices.Equal(found, names[len(names)-20:]) {
			t.Errorf("found %s", strings.Join(found, ", "))
		}
		r.do(chromedp.Reload())
		r.holds("a reload shows as many", `document.querySelectorAll("#results td:first-child").length === 20`)
		r.search("quagga")
		r.shows("No name is spelled like that")
	})
}
