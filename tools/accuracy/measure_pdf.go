package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

func init() {
	register(measure{name: "pdf", about: "the built-in PDF reader, against GROBID's TEI in papers/pdf-pairs.tar.xz", run: measurePDF})
}

func measurePDF(ctx context.Context, l *lab, r *report) error {
	byFile, err := l.factsOf(ctx, pdfPairs)
	if err != nil {
		return err
	}
	var score pdfScore
	for _, file := range sortedKeys(byFile) {
		if name, isTEI := strings.CutSuffix(file, ".tei.xml"); isTEI {
			score.add(r, name, byFile[name+".pdf"], byFile[file]) // a PDF that was skipped has found nothing
		}
	}
	r.figure("papers", "%d", score.papers)
	r.figure("titles, where GROBID has one", "%v", score.titles)
	r.figure("GROBID's reference titles found", "%v", score.referencesFound)
	r.figure("our reference titles among GROBID's", "%v", score.referencesRight)
	r.figure("markers of each paper", "%v", score.markers)
	r.figure("votes of a marker for a title", "%v", score.votes)
	return nil
}

type pdfScore struct {
	papers                                   int
	titles, referencesFound, referencesRight share
	markers, votes                           overlap
}

func (s *pdfScore) add(r *report, name string, ours, grobid facts) {
	s.papers++
	if grobid.Title != "" && !s.titles.add(sameTitle(ours.Title, grobid.Title)) {
		r.mistake("%s: title %q, not %q", name, ours.Title, grobid.Title)
	}
	ourTitles, grobidTitles := ours.referenceTitles(), grobid.referenceTitles()
	for _, title := range grobidTitles {
		if _, found := findTitle(ourTitles, title); !s.referencesFound.add(found) {
			r.mistake("%s: missed the reference %q", name, title)
		}
	}
	for _, title := range ourTitles {
		if _, found := findTitle(grobidTitles, title); !s.referencesRight.add(found) {
			r.mistake("%s: extra reference %q", name, title)
		}
	}
	if missed, extra := s.markers.add(ours.markers(), grobid.markers()); len(missed)+len(extra) > 0 {
		r.mistake("%s: missed the markers %q, extra %q", name, missed, extra)
	}
	if missed, extra := s.votes.add(ours.votes(grobidTitles), grobid.votes(grobidTitles)); len(missed)+len(extra) > 0 {
		r.mistake("%s: missed the votes %q, extra %q", name, missed, extra)
	}
}

// findTitle returns the first of the titles that matches, or else the title itself.
func findTitle(titles []string, title string) (match string, found bool) {
	if i := slices.IndexFunc(titles, func(other string) bool { return sameTitle(title, other) }); i >= 0 {
		return titles[i], true
	}
	return title, false
}

func (f facts) referenceTitles() (titles []string) {
	for _, reference := range f.References {
		if reference.Title != "" {
			titles = append(titles, reference.Title)
		}
	}
	return titles
}

// markers returns the distinct names that the paper mentions, each with its kind.
func (f facts) markers() set {
	markers := set{}
	for _, m := range f.Mentions {
		markers[m.Kind+" "+fold(m.Text)] = true
	}
	return markers
}

// votes returns the distinct pairs of a name and a title that is cited right after it. Titles are spelled as in known, if they are there.
func (f facts) votes(known []string) set {
	votes := set{}
	for _, m := range f.Mentions {
		for _, i := range m.Cites {
			if title, _ := findTitle(known, f.References[i].Title); title != "" {
				votes[fmt.Sprintf("%s %s: %s", m.Kind, fold(m.Text), title)] = true
			}
		}
	}
	return votes
}
