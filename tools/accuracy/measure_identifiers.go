package main

import "context"

func init() {
	register(measure{name: "identifiers", about: "the DOIs and arXiv ids that stand on several works of the corpus", run: measureIdentifiers})
}

// worksByIdentifier takes loaded and cited works alike.
const worksByIdentifier = `
	MATCH (p:Paper) UNWIND [toLower(p.doi), p.arxiv] AS id
	WITH id, count(*) AS works WHERE id <> ''
	RETURN count(*) AS identifiers, collect(CASE WHEN works > 1 THEN id END) AS shared`

func measureIdentifiers(ctx context.Context, l *lab, r *report) error {
	w, err := l.corpus(ctx)
	if err != nil {
		return err
	}
	rows, err := query[struct {
		Identifiers int
		Shared      []string
	}](ctx, w, worksByIdentifier)
	found := firstOf(rows)
	for _, id := range found.Shared {
		r.mistake("%s stands on several works", id)
	}
	r.figure("on several works", "%d of %d", len(found.Shared), found.Identifiers)
	return err
}
