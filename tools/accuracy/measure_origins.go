package main

import "context"

func init() {
	register(measure{name: "origins", about: "the first answer of trace --kind, against gold/origins.csv", run: measureOrigins})
}

func measureOrigins(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/origins.csv", "kind", "name", "origin_title")
	if err != nil {
		return err
	}
	w, err := l.corpus(ctx)
	if err != nil {
		return err
	}
	return reportOrigins(ctx, w, gold, r)
}

func reportOrigins(ctx context.Context, w *workspace, gold []record, r *report) error {
	right, unanswered, err := scoreOrigins(ctx, w, gold, r)
	if err != nil {
		return err
	}
	for _, t := range unanswered {
		r.mistake("%q: no answer (%s)", t.Query, t.Status)
	}
	r.figure("right, of all names", "%v", share{right.hits, len(gold)})
	r.figure("right, of those answered", "%v", right)
	return nil
}

// scoreOrigins counts the right answers among those given, and lists the wrong ones.
func scoreOrigins(ctx context.Context, w *workspace, gold []record, r *report) (right share, unanswered []traced, err error) {
	for _, kind := range cells(gold, "kind") {
		rows := where(gold, "kind", kind)
		answers, err := w.trace(ctx, kind, cells(rows, "name"))
		if err != nil {
			return share{}, nil, err
		}
		for _, row := range rows {
			answer, known := answers[row["name"]]
			switch {
			case !known:
				unanswered = append(unanswered, traced{Query: row["name"], Status: "unknown name"})
			case answer.Origin == "":
				unanswered = append(unanswered, answer)
			case !right.add(sameTitle(answer.Origin, row["origin_title"])):
				r.mistake("%s %q: %q, not %q", kind, row["name"], answer.Origin, row["origin_title"])
			}
		}
	}
	return right, unanswered, nil
}
