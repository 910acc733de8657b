package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

func init() {
	register(measure{
		name:  "method-types",
		about: "the types of the corpus's 300 most used methods, by a model that is trained without them (model-labelled)",
		run:   measureMethodTypes,
	})
}

// measureMethodTypes runs the trainer, since the built-in model has learned from these labels too.
func measureMethodTypes(ctx context.Context, l *lab, r *report) error {
	corpus, err := l.corpusFacts(ctx)
	if err != nil {
		return err
	}
	args := []string{"run", "./graph/internal/methodtype/train", corpus}
	for _, collection := range []string{recentPrefix + workPart, realPDFs} {
		file, err := l.factsFile(ctx, collection)
		if err != nil {
			return err
		}
		args = append(args, file)
	}
	trainer := exec.CommandContext(ctx, "go", args...)
	trainer.Stderr = os.Stderr
	out, err := trainer.Output()
	if err != nil {
		return fmt.Errorf("the trainer of types: %w", err)
	}
	var right share
	for line := range strings.Lines(string(out)) {
		label, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if got, name, _ := strings.Cut(rest, "\t"); !right.add(got == label) {
			r.mistake("%s: %s, not %s", name, got, label)
		}
	}
	r.figure("right type", "%v", right)
	return nil
}
