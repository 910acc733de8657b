package chapter

import (
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// rule gives a chapter to the headings, in lower case, that fit its pattern.
type rule struct {
	chapter marker.Chapter
	pattern *pattern.Pattern
}

func newRule(chapter marker.Chapter, alternatives ...string) rule {
	return rule{chapter: chapter, pattern: pattern.MustCompile(strings.Join(alternatives, "|"))}
}

// methodNoun settles a heading only if it stands alone, as in "Our Approach": "Baseline Methods" is about experiments.
const methodNoun = `(methods?|methodology|approach(es)?|models?|framework|algorithms?|system|architecture)`

// settling headings decide their chapter; the first rule that fits counts.
var settling = []rule{
	newRule(marker.Other,
		`^(acknowledg|references?$|bibliography|funding|author contrib|checklist)`,
		`^((conflicts?|declaration) of|competing int|ethic|broader impact)`,
		`^((data|code)( and code)? availability|availability of data|reporting summary|additional information|informed consent)`),
	newRule(marker.Introduction,
		`^introduction`,
		`\b(related|previous|prior|relevant|existing) (works?|research|literature|studies|art)\b`,
		`^background|^literature|^motivations?$|^state of the art$`),
	newRule(marker.Conclusion,
		`\bconclu(sions?|ding)\b`,
		`\bfuture (works?|directions?|research)\b`,
		`^summary( and .*)?$|^outlook$|^final remarks`),
	newRule(marker.Experiment,
		`\bexperiment(s|al|ation)?\b|\bresults?\b`,
		`\bevaluations?$|^evaluation\b`,
		`^empirical\b|\bablations?\b|^error analysis`),
	newRule(marker.Methodology,
		`^(the |our |a )?(proposed |technical )?`+methodNoun+`( (description|overview|architecture))?$`,
		`^(the |our )?proposed\b`,
		`^(online methods|\w+ (and|&) methods?|methods? (and|&) (materials?|data|procedures))$`,
		`^problem (formulation|definition|statement)`),
}

// hinting headings are evidence only: "Datasets" and "Training" occur in two chapters.
var hinting = []rule{
	newRule(marker.Experiment,
		`\b(discussions?|analys[ie]s|baselines?|comparisons?|set-?up|settings?|metrics?|benchmarks?|datasets|performance|`+
			`case stud(y|ies)|qualitative|quantitative|implementation details|effects? of)\b`),
	newRule(marker.Methodology,
		`\b(models?|methods?|approach|algorithms?|architectures?|framework|modules?|loss|objective|formulation|`+
			`features|overview|proof|inference)\b`),
}

// major headings stand at the top level wherever they occur.
var major = pattern.MustCompile(`^(experiment(s|al results)?|results?( and \w+)?|evaluation|` +
	`discussions?( and .*)?|(materials and )?methods)$`)

// A heading of more than maxHeadingWords is a sentence or a table's row that the reader took for one.
const maxHeadingWords = 10

// match returns the chapter of the first rule that fits a heading.
func match(rules []rule, heading string) (chapter marker.Chapter, found bool) {
	heading = strings.ToLower(strings.Trim(heading, " .:"))
	if words := strings.Count(heading, " ") + 1; words > maxHeadingWords {
		return marker.Other, false
	}
	for _, r := range rules {
		if r.pattern.MatchString(heading) {
			return r.chapter, true
		}
	}
	return marker.Other, false
}
