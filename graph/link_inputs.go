package graph

import (
	"context"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/stage"
)

// linkInputs is all that linking follows from. Its three stages get nothing else, and each also reads the result of the one before.
type linkInputs struct {
	works           worksInput
	markers, scores string // the corrections of each
}

// worksInput is what the works follow from.
type worksInput struct {
	files       map[string]string // the name of each admitted file, by its hash
	facts       stage.Digest      // of what those files say
	metadata    []metadata.Row
	corrections string
}

// linkInputs reads them. It also returns the hashes of the stored facts that no file holds any more.
func (db *DB) linkInputs(ctx context.Context) (_ linkInputs, unused []string, err error) {
	s, err := db.settings(ctx)
	if err != nil {
		return linkInputs{}, nil, err
	}
	admitted, err := db.admit(ctx, s)
	fixes, readings := corrections.ByStage(s.Corrections), make(map[string]reading, len(admitted.files))
	for hash := range admitted.files {
		readings[hash] = admitted.readings[hash]
	}
	in := worksInput{files: admitted.files, facts: stage.Of(readings, linkerRevision), corrections: fixes.Works}
	for _, f := range s.Metadata {
		in.metadata = append(in.metadata, f.Rows...)
	}
	return linkInputs{works: in, markers: fixes.Markers, scores: fixes.Scores}, admitted.unused, err
}

// markersDigest stands for the layer of markers. Linking the scores adds to it: tasks that only tables name, and each paper's tasks.
func (in linkInputs) markersDigest(g *linked) stage.Digest {
	tasks, addressed := map[string]string{}, map[string][]string{}
	for _, m := range g.markers.Markers {
		if m.Papers == 0 {
			tasks[m.Key] = m.Name
		}
	}
	for w, p := range g.scores.Papers {
		addressed[w.ID] = p.Tasks()
	}
	return stage.Of(in.works, in.markers, tasks, addressed)
}
