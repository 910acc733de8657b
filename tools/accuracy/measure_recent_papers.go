package main

import (
	"context"
	"slices"

	"github.com/markergraph/markergraph/internal/vocab"
)

func init() {
	register(measure{
		name:  "recent-papers",
		about: "what recent papers propose and address, against tools/labels/tables and gold/recent-papers.csv (model-labelled)",
		run:   measureRecentPapers,
	})
}

func measureRecentPapers(ctx context.Context, l *lab, r *report) error {
	if err := r.eachPart(func(r partReport) error { return measureLabelledPapers(ctx, l, r) }); err != nil {
		return err
	}
	work := r.on(workPart) // the table has no blind paper
	gold, err := l.recentTable(work, "gold/recent-papers.csv", "proposes", "tasks", "code")
	if err != nil {
		return err
	}
	read, err := l.recentFacts(ctx, work, papersOf(gold)...)
	var s paperScores
	for _, g := range gold {
		f := read[paperOf(g)]
		s.addSubject(work, paperOf(g), f, g["proposes"], g["tasks"])
		s.addCode(work, paperOf(g), f, g["code"])
	}
	work.figure("gold, proposes", "%v", s.proposes)
	work.figure("gold, task", "%v", s.task)
	work.figure("gold, code", "%v", s.code)
	return err
}

func measureLabelledPapers(ctx context.Context, l *lab, r partReport) error {
	labelled, names, err := untrainedLabels(r)
	if err != nil {
		return err
	}
	read, err := l.recentFacts(ctx, r, names...)
	var s paperScores
	for i, p := range labelled {
		s.addSubject(r, names[i], read[names[i]], p.Proposes, p.Task)
	}
	r.figure("proposes", "%v", s.proposes)
	r.figure("a name, where it proposes none", "%v", s.invented)
	r.figure("task", "%v", s.task)
	r.figure("task, by any of its names", "%v", s.taskByAnyName)
	return err
}

type paperScores struct{ proposes, invented, task, taskByAnyName, code share }

func firstOf[T any](list []T) (first T) {
	if len(list) > 0 {
		return list[0]
	}
	return first
}

func (s *paperScores) addSubject(r mistakeLog, paper string, f facts, proposes, task string) {
	name := firstOf(f.Proposes)
	if proposes == "" && s.invented.add(name != "") || proposes != "" && !s.proposes.add(name != "" && equalsOne(name, proposes)) {
		r.mistake("%s: proposes %q, not %q", paper, name, proposes)
	}
	if task == "" {
		return
	}
	// A label has one name, and that may be another than the usual one.
	common, _ := vocab.LookupTask(firstOf(f.Tasks))
	fits := func(name string) bool { return alikeOne(name, task) }
	s.taskByAnyName.add(fits(firstOf(f.Tasks)) || slices.ContainsFunc(common.Spellings, fits))
	if !s.task.add(fits(firstOf(f.Tasks))) {
		r.mistake("%s: addresses %q, not %q", paper, firstOf(f.Tasks), task)
	}
}

// addCode counts a paper as right if one address is alike, or if it has none and none is given.
func (s *paperScores) addCode(r mistakeLog, paper string, f facts, want string) {
	if !s.code.add(want == "" && len(f.Code) == 0 || slices.ContainsFunc(f.Code, func(got string) bool { return alikeOne(got, want) })) {
		r.mistake("%s: code %q, not %q", paper, f.Code, want)
	}
}
