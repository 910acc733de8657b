package main

import (
	"context"
	"path/filepath"

	"github.com/markergraph/markergraph/tools/labels"
)

func init() {
	register(measure{name: "code", about: "the addresses of papers' own code, against tools/labels/code (model-labelled)", run: measureCode})
}

func measureCode(ctx context.Context, l *lab, whole *report) error {
	r := whole.on(blindPart) // the model is trained on all labels of the work part
	labelled, err := labels.ReadCode(filepath.Join(labelsFolder, "code", r.part+".tsv"))
	if err != nil {
		return err
	}
	var names []string
	for _, c := range labelled {
		names = append(names, paperName(c.File))
	}
	read, err := l.recentFacts(ctx, r, names...)
	var t labels.CodeTotals
	for i, c := range labelled {
		t.Add(c, read[names[i]].Code)
	}
	counted := func(s labels.Share) share { return share{hits: int(s.Part), total: int(s.Whole)} }
	r.figure("papers that are right", "%v", counted(t.Right))
	r.figure("found, where a paper has one", "%v", counted(t.Found))
	r.figure("precision of the addresses", "%v", counted(t.Precision))
	return err
}
