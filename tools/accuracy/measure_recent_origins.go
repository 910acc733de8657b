package main

import "context"

func init() {
	register(measure{
		name: "recent-origins", about: "origins in the corpus and papers/real-pdfs.tar.xz together, against gold/origins-recent.csv",
		run: measureRecentOrigins,
	})
}

// measureRecentOrigins adds the real PDFs, since the corpus ends before most of these names came into use.
func measureRecentOrigins(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/origins-recent.csv", "kind", "name", "title")
	if err != nil {
		return err
	}
	for _, row := range gold {
		row["origin_title"] = row["title"]
	}
	recent, err := l.factsFile(ctx, realPDFs)
	if err != nil {
		return err
	}
	w, err := l.corpusWith(ctx, recent)
	if err != nil {
		return err
	}
	return reportOrigins(ctx, w, gold, r)
}
