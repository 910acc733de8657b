package main

import (
	"context"
	"path"
)

func init() {
	register(measure{name: "references", about: "references without a title, by folder of papers/real-pdfs.tar.xz", run: measureReferences})
}

func measureReferences(ctx context.Context, l *lab, r *report) error {
	papers, err := l.factsOf(ctx, realPDFs)
	if err != nil {
		return err
	}
	reportUntitled(r, papers)
	return nil
}

// reportUntitled also counts the papers without any reference, which would otherwise improve their folder's share.
func reportUntitled(r *report, papers map[string]facts) {
	byFolder := map[string]share{}
	var listless share
	for _, name := range sortedKeys(papers) {
		p, folder := papers[name], path.Dir(name)
		if listless.add(len(p.References) == 0) {
			r.mistake("%q: no references", name)
		}
		untitled := byFolder[folder]
		for i, reference := range p.References {
			if untitled.add(reference.Title == "") {
				r.mistake("%q: reference %d of %d has no title", name, i+1, len(p.References))
			}
		}
		byFolder[folder] = untitled
	}
	for _, folder := range sortedKeys(byFolder) {
		r.figure("without a title in "+folder, "%v", byFolder[folder])
	}
	r.figure("papers without references", "%v", listless)
}
