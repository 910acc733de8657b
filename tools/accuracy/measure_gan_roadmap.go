package main

import "context"

func init() {
	register(measure{
		name:  "gan-roadmap",
		about: "the roadmap of GAN, against the GANs in gold/method-collections.csv",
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
	edges, err := ask[edge](ctx, w.product, "roadmap", "--data", w.dir, "GAN")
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
			r.mistake("%q, found as %q, is not in the roadmap", name, m.Name)
		}
	}
	r.figure("in the roadmap, of all", "%v", ofAll)
	r.figure("in the roadmap, of the effective ones", "%v", ofEffective)
	return nil
}
