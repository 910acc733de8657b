//go:build browser

package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// page is the report in Chromium. A console message or a request fails the test.
type page struct {
	*testing.T
	ctx       context.Context
	downloads string
	finished  chan string
}

func openReport(t *testing.T, papers string) *page {
	testdb.Empty(t)
	expect(t, 0, "report.html", "build", papers)
	return openPage(t, "file://"+filepath.Join(testdb.Config.Dir, "report.html"), "file:")
}

// openPage opens an address. The page may ask only for those that begin in a given way.
func openPage(t *testing.T, address, allowed string) *page {
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, quit := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))...)
	ctx, _ = chromedp.NewContext(ctx)
	p := &page{T: t, ctx: ctx, downloads: t.TempDir(), finished: make(chan string, 9)}
	var faults sync.Map
	chromedp.ListenTarget(ctx, func(event any) {
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			faults.Store(e.ExceptionDetails.Error(), true)
		case *runtime.EventConsoleAPICalled:
			faults.Store("console."+string(e.Type), true)
		case *log.EventEntryAdded:
			faults.Store(e.Entry.Text, true)
		case *network.EventRequestWillBeSent:
			scheme, _, _ := strings.Cut(e.Request.URL, ":")
			if !strings.HasPrefix(e.Request.URL, allowed) && scheme != "data" && scheme != "blob" {
				faults.Store("request to "+e.Request.URL, true)
			}
		case *browser.EventDownloadProgress:
			if e.State == browser.DownloadProgressStateCompleted {
				p.finished <- e.GUID
			}
		}
	})
	t.Cleanup(func() {
		quit()
		stop()
		for fault := range faults.Range {
			t.Error(fault)
		}
	})
	downloading := browser.SetDownloadBehavior(browser.SetDownloadBehaviorBehaviorAllowAndName)
	p.do(downloading.WithDownloadPath(p.downloads).WithEventsEnabled(true),
		chromedp.Navigate(address), chromedp.WaitVisible("h1", chromedp.ByQuery))
	return p
}

func (p *page) do(actions ...chromedp.Action) {
	p.Helper()
	check(p, chromedp.Run(p.ctx, actions...))
}

func (p *page) shows(text string) {
	p.Helper()
	const inMain = `(text) => document.querySelector("main").innerText.includes(text)`
	if err := chromedp.Run(p.ctx, chromedp.PollFunction(inMain, nil, chromedp.WithPollingArgs(text))); err != nil {
		p.Fatalf("the page does not show %q: %v", text, err)
	}
}

func (p *page) download(figure, format, want string) {
	p.Helper()
	p.do(chromedp.Click("#"+figure+" [data-format="+format+"]", chromedp.ByQuery))
	select {
	case name := <-p.finished:
		if data, _ := os.ReadFile(filepath.Join(p.downloads, name)); !strings.Contains(string(data), want) {
			p.Errorf("the %s of %s lacks %q:\n%s", format, figure, want, data)
		}
	case <-p.ctx.Done():
		p.Fatalf("the %s of %s never came", format, figure)
	}
}

func (p *page) visitSections() {
	for view, text := range map[string]string{
		"institutions": "by sector",
		"top":          "ten most used", "countries": "each country", "venues": "CCF tier", "spread": "How fast",
		"roadmaps": "two papers", "scenes": "A scene is a field", "influence": "most influential", "quality": "SHA-256",
	} {
		p.do(chromedp.Click(`nav [href="#/`+view+`"]`, chromedp.ByQuery))
		p.shows(text)
	}
}

func TestBrowserSample(t *testing.T) {
	p := openReport(t, sample)
	p.do(chromedp.SendKeys("#search", "kite net"+kb.Enter, chromedp.ByQuery))
	p.shows("First author")
	p.shows("KiteNet: Faster Aerial Object Detection")
	p.download("roadmap", "svg", "HawkNet")
	p.download("use-by-year", "csv", "\n2016,")
	p.do(chromedp.Evaluate("history.back()", nil))
	p.shows("for “kite net”")
	p.visitSections()
	for view, text := range map[string]string{"roadmaps": "Its most used methods", "scenes": "Whose methods it takes up"} {
		p.do(chromedp.Click(`nav [href="#/`+view+`"]`, chromedp.ByQuery),
			chromedp.Click(`td [href^="#/`+strings.TrimSuffix(view, "s")+`/"]`, chromedp.ByQuery))
		p.shows(text)
	}
}

func TestBrowserKeepsHostileTextAsText(t *testing.T) {
	const name, title = `=cmd("</script><img src=x onerror=console.log()>")`, `</script><script>console.log("title")</script>`
	origin := invent.New(title, "Alpha", 2018, "US", "")
	p := openReport(t, invent.Write(t, origin,
		invent.New("First user", "Beta", 2019, "DE", "").Uses("method", name, origin),
		invent.New("Second user", "Gamma", 2019, "FR", "").Uses("method", name, origin)))
	p.visitSections()
	p.do(chromedp.Click(`nav [href="#/top"]`, chromedp.ByQuery))
	p.shows("ten most used")
	var chart string // whichever the name's type puts it in
	p.do(chromedp.Evaluate(`document.querySelector("#top-methods [data-format]") ? "top-methods" : "top-parts"`, &chart))
	p.download(chart, "csv", `"'=cmd(""</script>`)
	p.download(chart, "svg", "&lt;/")
	p.do(chromedp.SendKeys("#search", "cmd"+kb.Enter, chromedp.ByQuery))
	p.shows(title)
}
