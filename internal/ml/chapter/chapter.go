// Package chapter sorts a paper's sections into introduction, methodology, experiment and conclusion:
// by rules on their headings first, then by a model's vote over their paragraphs, with order as evidence.
package chapter

import "github.com/markergraph/markergraph/internal/marker"

// Section is a heading of any level and the text up to the next one.
type Section struct {
	Number     string
	Heading    string
	Level      int // 1 for the top; 0 if unknown
	Paragraphs []string
	Annex      bool
}

// Scores holds a log-probability for each chapter.
type Scores = [marker.Chapters]float32

// Voter scores the paragraphs of a section.
type Voter func(paragraphs []string) Scores

// opening is the log-odds of each chapter as a paper's first.
var opening = Scores{marker.Introduction: 0, marker.Methodology: -3, marker.Experiment: -4, marker.Conclusion: -5}

// order[a][b] is the log-odds of chapter b directly after chapter a. Staying or going one on is cheap; skipping and going back are dear.
var order = [marker.Chapters]Scores{
	marker.Introduction: {marker.Introduction: -0.7, marker.Methodology: 0, marker.Experiment: -2.5, marker.Conclusion: -4},
	marker.Methodology:  {marker.Introduction: -3, marker.Methodology: 0, marker.Experiment: -0.3, marker.Conclusion: -3},
	marker.Experiment:   {marker.Introduction: -3, marker.Methodology: -2, marker.Experiment: 0, marker.Conclusion: -0.7},
	marker.Conclusion:   {marker.Introduction: -2, marker.Methodology: -1.5, marker.Experiment: -1, marker.Conclusion: -1},
}

const (
	ruledOut   = -100 // a score that no other evidence makes up for
	hintWeight = 1.5  // of a hinting heading: it outweighs a small step in the order, but not going back
	voteWeight = 0.5  // of the model's log-probabilities, so that headings and order can overrule an unsure vote
	annexLean  = 0.1  // breaks a tie in an appendix in favour of experiments
)

// priorShift corrects the model's prior. It learned from sections with telling headings, of which few are
// methodology; of the sections that it is asked about, most are.
var priorShift = Scores{marker.Introduction: -0.5, marker.Methodology: 0.5}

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
				s[marker.Experiment] += annexLean
			}
			p.assign(chapters, marker.Chapter(best(s)))
		default:
			body = append(body, p)
			scores = append(scores, p.scores(vote))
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

// scores weighs a part's own evidence: its title, the model's vote, and its subheadings, which share one hint's weight.
func (p part) scores(vote Voter) Scores {
	if chapter, settled := match(settling, p.title); settled {
		s := Scores{ruledOut, ruledOut, ruledOut, ruledOut}
		s[chapter] = 0
		return s
	}
	var s Scores
	if paragraphs := p.paragraphs(); vote != nil && len(paragraphs) > 0 {
		for chapter, score := range vote(paragraphs) {
			s[chapter] = voteWeight*score + priorShift[chapter]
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

// best returns the index of the highest score; of equals, the first.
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
	total := opening
	from := make([][marker.Chapters]int, len(scores)) // from[i][b] is the best chapter of part i-1 if part i has chapter b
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
