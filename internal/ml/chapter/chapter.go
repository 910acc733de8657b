// Package chapter sorts a paper's sections into introduction, methodology, experiment and conclusion:
// by rules on their headings first, then by a model's vote over their paragraphs, with order as evidence.
package chapter

import "github.com/markergraph/markergraph/internal/marker"

// Section is a heading of any level and the text up to the next one.
type Section struct {
	Number     string
	Heading    string
	Paragraphs []string
	Annex      bool
}

// Scores holds a log-probability for each chapter.
type Scores = [marker.Chapters]float32

// Voter scores the paragraphs of a section.
type Voter func(paragraphs []string) Scores

// order[a][b] is the log-odds of chapter b directly after chapter a.
var order = [marker.Chapters]Scores{
	{-0.7, 0, -2.5, -4},
	{-3, 0, -0.3, -3},
	{-3, -2, 0, -0.7},
	{-2, -1.5, -1, -1},
}

const (
	ruledOut   = -100
	hintWeight = 1.5
	voteWeight = 0.5
)

// open corrects the model's prior. It learned from sections with telling headings, of which few are
// methodology; of the sections that it is asked about, most are.
var open = Scores{-0.5, 0.5, 0, 0}

// Classify returns each section's chapter. With a nil Voter, headings and order decide.
func Classify(sections []Section, vote Voter) []marker.Chapter {
	chapters := make([]marker.Chapter, len(sections))
	var body []part
	var scores []Scores
	for _, p := range outline(sections) {
		chapter, settled := match(settling, p.title)
		switch {
		case settled && chapter == marker.Other:
			p.assign(chapters, chapter)
		case p.annex:
			s := p.scores(vote)
			if !settled { // an appendix neither introduces nor concludes
				s[marker.Introduction], s[marker.Conclusion] = ruledOut, ruledOut
				s[marker.Experiment] += 0.1
			}
			p.assign(chapters, marker.Chapter(best(s)))
		default:
			body, scores = append(body, p), append(scores, p.scores(vote))
		}
	}
	for i, chapter := range likeliest(scores) {
		body[i].assign(chapters, chapter)
	}
	return chapters
}

// Settled calls found with the paragraphs of each top-level section whose heading settles its chapter.
func Settled(sections []Section, found func(marker.Chapter, []string)) {
	for _, p := range outline(sections) {
		if chapter, settled := match(settling, p.title); settled && chapter != marker.Other && !p.annex {
			found(chapter, p.paragraphs())
		}
	}
}

func (p part) paragraphs() []string {
	var all []string
	for _, s := range p.sections {
		all = append(all, s.Paragraphs...)
	}
	return all
}

func (p part) scores(vote Voter) Scores {
	if chapter, settled := match(settling, p.title); settled {
		s := Scores{ruledOut, ruledOut, ruledOut, ruledOut}
		s[chapter] = 0
		return s
	}
	var s Scores
	if paragraphs := p.paragraphs(); vote != nil && len(paragraphs) > 0 {
		for chapter, score := range vote(paragraphs) {
			s[chapter] = voteWeight*score + open[chapter]
		}
	}
	for i, section := range p.sections {
		chapter, found := match(settling, section.Heading)
		if !found {
			chapter, found = match(hinting, section.Heading)
		}
		switch {
		case !found || chapter == marker.Other:
		case i == 0 && p.title != "":
			s[chapter] += hintWeight
		default:
			s[chapter] += hintWeight / float32(len(p.sections))
		}
	}
	return s
}

// assign gives a part's sections its chapter, except for related work or experiments set inside the methodology.
func (p part) assign(chapters []marker.Chapter, chapter marker.Chapter) {
	for i, s := range p.sections {
		chapters[p.first+i] = chapter
		own, settled := match(settling, s.Heading)
		if i > 0 && settled && chapter == marker.Methodology && (own == marker.Introduction || own == marker.Experiment) {
			chapters[p.first+i] = own
		}
	}
}

func best(s Scores) int {
	top := 0
	for i, v := range s {
		if v > s[top] {
			top = i
		}
	}
	return top
}

// likeliest is Viterbi's algorithm over the parts of a paper.
func likeliest(scores []Scores) []marker.Chapter {
	total := Scores{0, -3, -4, -5}
	from := make([][marker.Chapters]int, len(scores))
	for i, s := range scores {
		next := total
		for b := range next {
			if i > 0 {
				var via Scores
				for a := range via {
					via[a] = total[a] + order[a][b]
				}
				from[i][b] = best(via)
				next[b] = via[from[i][b]]
			}
			next[b] += s[b]
		}
		total = next
	}
	path := make([]marker.Chapter, len(scores))
	for i, at := len(scores)-1, best(total); i >= 0; i-- {
		path[i], at = marker.Chapter(at), from[i][at]
	}
	return path
}
