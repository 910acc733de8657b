package markers

import (
	"slices"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/biblio/genre"
	"github.com/markergraph/markergraph/internal/text/names"
)

// A survey does bring a dataset or a baseline of its own at times. It then has this many votes, and leads any other work by this factor.
const (
	surveyVotes = 2
	surveyLead  = 2
)

// dropSurveyVotes takes back the votes for surveys, which papers cite to send the reader to an account of a thing.
func (t *forest) dropSurveyVotes() {
	citedToSurvey := func(f *form) bool {
		for w := range f.votes {
			if genre.Survey(w.Title) {
				return true
			}
		}
		return false
	}
	for f, usages := range t.usages(t.rootsWhere(citedToSurvey)) {
		cast := castIn(usages)
		for w := range cast {
			if genre.Survey(w.Title) && !surveyIntroduced(w, f, cast) {
				dropVotes(f, usages, w)
			}
		}
	}
}

// surveyIntroduced reports whether a survey seems to be a name's origin after all. It is not if the name is its subject.
func surveyIntroduced(survey *works.Work, f *form, cast votes) bool {
	if survey.TitleOpensWith(f.key) && !f.lowerCase() && len(f.key) == len(f.text) {
		return true
	}
	for w, n := range cast {
		if w != survey && tally.Under(cast[survey], surveyLead, n) {
			return false
		}
	}
	return cast[survey] >= surveyVotes && !survey.TitleHolds(f.key) && (f.long == "" || !survey.TitleHolds(names.Fold(f.long)))
}

// castIn counts the votes of some usages. Unlike a root's own count, it takes each paper once, however many forms it uses.
func castIn(usages []usage) votes {
	cast := votes{}
	for _, r := range usages {
		for _, w := range r.voted {
			cast[w]++
		}
	}
	return cast
}

// dropVotes takes back the votes that a root's usages give a work.
func dropVotes(f *form, usages []usage, w *works.Work) {
	delete(f.votes, w)
	for _, r := range usages {
		if p := r.paper; slices.Contains(r.voted, w) {
			p.votes = slices.DeleteFunc(p.votes, func(v vote) bool { return p.votedFor(v) == w && slices.Contains(r.uses, &p.uses[v.use]) })
		}
	}
}
