package main

import (
	"context"
	"path/filepath"
)

func init() {
	register(measure{
		name:  "institutions",
		about: "the first author's institution and its sector, against tools/labels/institutions and gold/recent-papers.csv (model-labelled)",
		run:   measureInstitutions,
	})
}

func measureInstitutions(ctx context.Context, l *lab, r *report) error {
	err := r.eachPart(func(r partReport) error {
		labelled, err := readLabels(filepath.Join("institutions", r.part+".tsv"), "file", "first_institution", "sector")
		if err != nil {
			return err
		}
		return scoreInstitutions(ctx, l, r, "", labelled, func(g record) string { return paperName(g["file"]) })
	})
	if err != nil {
		return err
	}
	work := r.on(workPart) // the table has no blind paper
	gold, err := l.recentTable(work, "gold/recent-papers.csv", "first_institution", "sector")
	if err != nil {
		return err
	}
	return scoreInstitutions(ctx, l, work, "gold, ", gold, paperOf)
}

// scoreInstitutions scores the papers that state their first author's institution.
func scoreInstitutions(ctx context.Context, l *lab, r partReport, prefix string, labelled []record, name func(record) string) error {
	labelled = keep(labelled, func(g record) bool { return g["first_institution"] != "" })
	var papers []string
	for _, g := range labelled {
		papers = append(papers, name(g))
	}
	read, err := l.recentFacts(ctx, r, papers...)
	var named, sector, both share
	for _, g := range labelled {
		got := firstOf(read[name(g)].Institutions)
		rightName, rightSector := named.add(alikeOne(got.Name, g["first_institution"])), sector.add(got.Sector == g["sector"])
		if !both.add(rightName && rightSector) {
			r.mistake("%s: %q (%s), not %q (%s)", name(g), got.Name, got.Sector, g["first_institution"], g["sector"])
		}
	}
	r.figure(prefix+"first institution", "%v", named)
	r.figure(prefix+"its sector", "%v", sector)
	r.figure(prefix+"both", "%v", both)
	return err
}
