package main

import (
	"context"
	"slices"
	"strings"
)

func init() {
	register(measure{name: "venues", about: "the venues of main-conference papers, against papers/metadata.csv", run: measureVenues})
}

// mainConferences are folded. The table's other venues are workshops, journals and Findings, which it names in ways of its own.
var mainConferences = strings.Fields(`aaai aacl accv acl acml acmmm aistats bmvc coling colt conll corl cvpr eacl eccv emnlp
	iccv iclr icml icra ijcai iros lrec naacl neurips rss siggraph uai wacv`)

func measureVenues(ctx context.Context, l *lab, r *report) error {
	papers, err := l.labelledPapers(ctx, r, "papers/metadata.csv", "venue")
	if err != nil {
		return err
	}
	var given, right share
	for _, p := range papers {
		want := p.gold["venue"]
		switch {
		case !slices.Contains(mainConferences, fold(want)):
		case !given.add(p.Venue != ""):
			r.mistake("%s: no venue, not %q", p.gold["file"], want)
		case !right.add(fold(p.Venue) == fold(want)):
			r.mistake("%s: %q, not %q", p.gold["file"], p.Venue, want)
		}
	}
	r.figure("main-conference papers with a venue", "%v", given)
	r.figure("right, of those", "%v", right)
	return nil
}
