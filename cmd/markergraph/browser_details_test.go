//go:build browser

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

const hostileText = `</script><img src=x onerror=console.log()>`

// openView opens a view by its address, and waits for a text.
func (p *page) openView(hash, text string) {
	p.Helper()
	p.do(chromedp.Evaluate(`location.hash = "`+hash+`"`, nil))
	p.shows(text)
}

func TestBrowserLeadsFromAnArrowToThePDFAndItsCorrection(t *testing.T) {
	origin := invent.New("Zorb: folding at scale", "Alpha", 2018, "", "")
	blip := invent.Successor("Blip: folding faster "+hostileText, "Blip", 2020, "Zorb", origin)
	blip.Uses("task", "folding").Uses("dataset", "FoldSet")
	blip.Score("Blip (ours)", "FoldSet", "accuracy", "91.5").Score(hostileText, "FoldSet", "accuracy", "80.5")
	blip.Sentences[len(blip.Sentences)-1], blip.Abstract, blip.Authors = hostileText, hostileText, []string{hostileText}
	blip.Rename(filepath.Join(t.TempDir(), "blip #2.pdf"))
	check(t, os.WriteFile(blip.File, nil, 0o644))
	p := openReport(t, invent.Write(t, origin, blip))

	var lines []string
	offered := func(r reader, button, verb string) {
		r.activate(button, "Wrong?")
		r.shows("corrections.txt")
		all := r.textsOf("dialog pre")
		lines = append(lines, all[slices.IndexFunc(all, func(line string) bool { return strings.HasPrefix(line, verb) })])
		r.do(chromedp.KeyEvent(kb.Escape), chromedp.WaitNotPresent("dialog", chromedp.ByQuery))
	}
	eachReader(p, func(r reader) {
		r.openView("#/marker/method:zorb", "The lineage of Zorb")
		r.agrees("the doubt", []string{"one vote"}, r.textsOf("#origin .doubt"))
		r.do(chromedp.Evaluate(`document.getElementById("descent").replaceChildren()`, nil))
		r.activate(".descent", "Blip builds on Zorb")
		sentence, _, _ := strings.Cut(r.textsOf("#descent blockquote")[0], blip.Title)
		r.agrees("the arrow", answered(t, "evidence", "lineage", "Zorb"), []string{sentence})
		lines = nil
		offered(r, "#descent button", "noparent")
		r.activate("#descent cite a", "folding faster")
		r.shows("Main scores")
		r.agrees("the title", []string{blip.Title}, r.textsOf("h1"))
		r.agrees("the link to the PDF", []string{"Table 1, p. 7"}, r.textsOf(`#scores a[href^="file:"][href$="/blip%20%232.pdf#page=7"]`))
		offered(r, "#tasks button", "drop")
		r.activate("#scores a", "FoldSet")
		r.shows("The best accuracy on FoldSet")
		r.agrees("the methods", []string{"Blip", hostileText}, r.textsOf("#leaderboard [data-column=method]"))
		offered(r, "#leaderboard tr:nth-child(2) button", "score")
		offered(r, "main > button", "general")
		r.activate("#users a", "Filter, sort or compare")
		r.activate("#papers button", "Tick all")
		r.activate("#next a", "Compare 1 paper")
		r.shows("Show all names")
		if images := r.textsOf("main img, main script"); len(images) > 0 {
			t.Error("hostile text has become elements")
		}
	})
	p.download("comparison", "md", `\</script\>\<img`)

	corrections := filepath.Join(testdb.Config.Dir, "corrections.txt")
	t.Cleanup(func() { check(t, os.Remove(corrections)) })
	check(t, os.WriteFile(corrections, []byte(strings.Join(lines, "\n")), 0o644))
	if code, _, messages := call(t.Context(), "", "analyze"); code != 0 || strings.Contains(messages, "line ") {
		t.Errorf("the lines %q give %s", lines, messages)
	}
	p.agrees("the corrected leaderboard", []string{"Blip"}, answered(t, "method", "leaderboard", "FoldSet"))
}

func TestBrowserOpensTheDetailsOfManyPapersFromAFolder(t *testing.T) {
	const tooMany = 2001
	var papers []*invent.Paper
	for i := range tooMany {
		word := invent.Word(i/100) + strings.ToLower(invent.Word(i%100))
		papers = append(papers, invent.New("A study of "+word, word, 2020, "", ""))
	}
	papers[0].Uses("method", "ZorbNet").Uses("method", "LoneNet")
	papers[1].Uses("method", "ZorbNet")
	p := openReport(t, invent.Write(t, papers...))
	r := reader{page: p}
	p.openView("#/marker/method:zorbnet", "a folder that markergraph report writes")
	expect(t, 0, "report-details", "report")
	p.do(chromedp.Reload())
	p.shows("Used in 2 papers")
	r.activate("#users li a", papers[0].Title)
	p.shows("We use LoneNet.")

	// Alone, a report says what it lacks. Chromium logs a file that is missing, so these are there but are another report's.
	shared := filepath.Join(t.TempDir(), "shared.html")
	expect(t, 0, "shared-details", "report", "--no-files", "-o", shared)
	folder := strings.TrimSuffix(shared, ".html") + "-details"
	check(t, os.RemoveAll(folder))
	check(t, os.CopyFS(folder, os.DirFS(filepath.Join(testdb.Config.Dir, "report-details"))))
	p.do(chromedp.Navigate("file://" + shared + "#/marker/method:zorbnet"))
	p.shows("This file lacks its lineage, its scores and its papers")
}
