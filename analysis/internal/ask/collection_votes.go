package ask

import (
	"context"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/stage"
)

// Vote is a sentence that cites a marker's origin for it.
type Vote struct {
	Paper    int
	Sentence string
	Page     int
}

// voteRow is a row of ask/all_votes.
type voteRow struct{ Key, Paper, Sentence string }

var keptVotes = keptQuery[voteRow]{
	name: "ask/all_votes", list: "keys", owner: func(r voteRow) string { return r.Key },
	rows: stage.Kept[[]voteRow]{Name: "votes", Saved: true},
}

// votesKept is how many of the sentences that voted for an origin Votes gives: more than anyone reads to check it.
const votesKept = 30

// Votes returns for each marker of a collection the first votes for its origin, in the order of Trace.
func (q Questions) Votes(ctx context.Context, c *Collection) ([][]Vote, error) {
	all, keys := make([][]Vote, len(c.Markers)), []string{}
	for _, m := range c.Markers {
		if m.Traced && m.Votes > 0 {
			keys = append(keys, m.Key)
		}
	}
	rows, err := keptVotes.of(ctx, q, keys, c.digestsOf(keys), neo.Params{"limit": votesKept})
	if err != nil {
		return nil, err
	}
	for _, r := range slices.Concat(rows...) {
		own := &all[c.MarkerPlace(r.Key)]
		*own = append(*own, Vote{Paper: c.PaperPlace(r.Paper), Sentence: r.Sentence})
	}
	var inPDFs []*Vote
	var sentences []fileSentence
	for _, own := range all {
		for i, v := range own {
			if p := c.Papers[v.Paper]; p.IsPDF() {
				inPDFs, sentences = append(inPDFs, &own[i]), append(sentences, fileSentence{file: p.Hash, text: v.Sentence})
			}
		}
	}
	pages, err := q.pagesOf(ctx, sentences)
	for i, page := range pages {
		inPDFs[i].Page = page
	}
	return all, err
}

// fileSentence is a sentence in the file that has a hash.
type fileSentence struct{ file, text string }

var keptPages = stage.Kept[int]{Name: "pages", Saved: true} // by the sentence, and the facts of its file

func (q Questions) pagesOf(ctx context.Context, sentences []fileSentence) ([]int, error) {
	digests, err := graph.FactsDigests(ctx, q.DB, slices.Collect(maps.Keys(byFile(sentences))))
	if err != nil {
		return nil, err
	}
	inputs := make([]stage.Digest, len(sentences))
	for i, s := range sentences {
		inputs[i] = stage.Of(s.text, digests[s.file])
	}
	return keptPages.All(q.Memory, inputs, func(places []int) ([]int, error) { return readPages(ctx, q.DB, stage.At(sentences, places)) })
}

// byFile returns the places of each file's sentences.
func byFile(sentences []fileSentence) map[string][]int {
	places := map[string][]int{}
	for i, s := range sentences {
		places[s.file] = append(places[s.file], i)
	}
	return places
}

// readPages takes the pages of sentences from the stored facts, since the graph does not keep them.
func readPages(ctx context.Context, db *graph.DB, sentences []fileSentence) ([]int, error) {
	type facts struct {
		Sentences []string `json:"sentences"`
		Mentions  []struct {
			Sentence int `json:"sentence"`
			Page     int `json:"page"`
		} `json:"mentions"`
	}
	found, places := make([]int, len(sentences)), byFile(sentences)
	return found, graph.EachFacts(ctx, db, slices.Sorted(maps.Keys(places)), func(file string, p facts) {
		pages := map[string]int{}
		for _, m := range slices.Backward(p.Mentions) { // a sentence that runs over two pages is found on the first
			pages[p.Sentences[m.Sentence]] = m.Page
		}
		for _, i := range places[file] {
			found[i] = pages[sentences[i].text]
		}
	})
}
