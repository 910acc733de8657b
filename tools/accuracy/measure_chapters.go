package main

import "context"

func init() {
	register(measure{name: "chapters", about: "the chapter of each section, against labels/chapters-dev.jsonl", run: measureChapters})
}

func measureChapters(ctx context.Context, l *lab, r *report) error {
	labels := l.path("labels/chapters-dev.jsonl")
	type score struct {
		Classifier string
		Sections   int
		Accuracy   float64
	}
	scores, err := ask[score](ctx, l.product, "eval", "--chapters", labels)
	for _, s := range scores {
		r.figure(s.Classifier, "%.3f of %d sections right", s.Accuracy, s.Sections)
	}
	if err != nil || !r.listErrors {
		return err
	}
	type mistake struct{ Doc, Heading, Labelled, Found string }
	mistakes, err := ask[mistake](ctx, l.product, "eval", "--chapters", "--errors", labels)
	for _, m := range mistakes {
		r.mistake("%s, %q: %s, not %s", m.Doc, m.Heading, m.Found, m.Labelled)
	}
	return err
}
