package main

import "context"

func init() {
	register(measure{
		name:  "gan-roadmap",
		about: "the roadmap and the lineage of GAN, against the GANs in gold/method-collections.csv",
		run:   measureGANRoadmap,
	})
}

func measureGANRoadmap(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/method-collections.csv", "method", "collection")
	if err != nil {
		return err
	}
	gans := cells(where(gold, "collection", "Generative Adversarial Networks"), "method")
	w, err := l.corpus(ctx)
	if err != nil {
		return err
	}
	markers, err := w.trace(ctx, "method", gans)
	if err != nil {
		return err
	}
	for _, view := range []struct {
		name, command string
		flags         []string
	}{
		{name: "the roadmap", command: "roadmap"},
		{name: "the whole lineage", command: "lineage", flags: []string{"--limit", "0"}},
		{name: "the lineage's picture", command: "lineage"},
	} {
		edges, err := ask[edge](ctx, w.product, view.command, append(view.flags, "--data", w.dir, "GAN")...)
		if err != nil {
			return err
		}
		shown := set{}
		for _, e := range edges {
			shown[e.From] = true
			shown[e.To] = true
		}
		var ofAll, ofEffective share
		for _, name := range gans {
			m := markers[name]
			ofAll.add(shown[m.Name])
			if m.effective() && !ofEffective.add(shown[m.Name]) {
				r.mistake("%q, found as %q, is not in %s", name, m.Name, view.name)
			}
		}
		r.figure("in "+view.name+", of all", "%v", ofAll)
		r.figure("in "+view.name+", of the effective ones", "%v", ofEffective)
	}
	return nil
}
