package main

import (
	"context"
	"slices"
)

func init() {
	register(measure{name: "recent-reading", about: "what is read at all in the blind papers, right or wrong", run: measureReading})
}

func measureReading(ctx context.Context, l *lab, whole *report) error {
	r := whole.on(blindPart)
	listed, err := papersIn(r)
	if err != nil {
		return err
	}
	read, err := l.recentFacts(ctx, r)
	var titled, authored, summarised, citing, scored, references share
	for _, f := range read {
		titled.add(f.Title != "")
		authored.add(len(f.Authors) > 0)
		summarised.add(f.Abstract != "")
		citing.add(len(f.References) > 0)
		scored.add(slices.ContainsFunc(f.Results, result.sure))
		references.hits += len(f.referenceTitles())
		references.total += len(f.References)
	}
	r.figure("files that are read", "%v", share{len(read), len(listed)})
	r.figure("with a title", "%v", titled)
	r.figure("with authors", "%v", authored)
	r.figure("with an abstract", "%v", summarised)
	r.figure("with references", "%v", citing)
	r.figure("with a sure score", "%v", scored)
	r.figure("references with a title", "%v", references)
	return err
}
