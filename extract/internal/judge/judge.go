// Package judge decides what belongs on a paper's list of the things that it uses.
//
// The tagger reads one sentence at a time. The judge sees all that a paper does with a name (name.go, features.go), and a small
// network (network.go) says whether it is a name, a general term or false, and what its kind and its role are.
// verdict.go writes that into the mentions. tools/teacher trains the network on what package gen writes.
package judge

import (
	"slices"

	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/ml/model"
)

// Decide returns a paper's mentions without the false ones, and with the names that only its tables have.
// All mentions of a name have one kind. The vocabulary must be the built-in model's, in whose terms the network has learned.
func Decide(p *Paper, vocabulary *model.Vocabulary) []mention.Mention {
	f := newFeaturizer(indexNames(p), vocabulary)
	judged := slices.DeleteFunc(slices.Clone(f.all), func(n *name) bool { return !n.judged() })
	features := make([]Features, len(judged))
	for i, n := range judged {
		features[i] = f.features(n)
	}
	found := map[*name]scores{}
	for i, s := range builtin().score(features) {
		found[judged[i]] = s
	}
	return f.applyScores(found)
}

// applyScores applies the scores of the judged names. The others stay as they were tagged, in their commonest kind.
func (index *nameIndex) applyScores(found map[*name]scores) []mention.Mention {
	kept := map[*mention.Mention]bool{}
	for _, n := range index.all {
		v := asTagged(n)
		if s, judged := found[n]; judged {
			v = verdictOn(n, s, pooled(n, found))
		}
		for _, m := range v.apply(n) {
			kept[m] = true
		}
	}
	var mentions []mention.Mention
	for _, m := range index.mentions {
		if kept[m] {
			mentions = append(mentions, *m)
		}
	}
	return mentions
}

// pooled returns the mean of the scores of a name's short and long form, so that both get one kind and one role.
func pooled(n *name, found map[*name]scores) scores {
	s := found[n]
	if other, judged := found[n.partner]; judged {
		for i := range s {
			s[i] = (s[i] + other[i]) / 2
		}
	}
	return s
}
