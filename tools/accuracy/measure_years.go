package main

import (
	"context"
	"fmt"
	"strconv"
)

func init() {
	register(measure{name: "years", about: "the papers' years, against papers/metadata.csv", run: measureYears})
}

func measureYears(ctx context.Context, l *lab, r *report) error {
	papers, err := l.labelledPapers(ctx, r, "papers/metadata.csv", "year")
	if err != nil {
		return err
	}
	var dated, exact, near share
	for _, p := range papers {
		want, err := strconv.Atoi(p.gold["year"])
		if err != nil {
			return fmt.Errorf("the year of %s: %w", p.gold["file"], err)
		}
		dated.add(p.Year != 0)
		near.add(want-1 <= p.Year && p.Year <= want+1)
		if !exact.add(p.Year == want) {
			r.mistake("%s: %d, not %d", p.gold["file"], p.Year, want)
		}
	}
	r.figure("have a year", "%v", dated)
	r.figure("exact", "%v", exact)
	r.figure("within one year", "%v", near)
	return nil
}
