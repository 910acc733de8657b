package chapter

import (
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
)

type rule struct {
	pattern *regexp.Regexp
	chapter marker.Chapter
}

// settling headings decide their chapter; the first rule that fits counts.
var settling = []rule{
	{regexp.MustCompile(`^(acknowledg|references?$|bibliography|funding|author contrib|(conflicts?|declaration) of|competing int|ethic|broader impact|checklist)`), marker.Other},
	{regexp.MustCompile(`^introduction|\b(related|previous|prior|relevant|existing) (works?|research|literature|studies|art)\b|^background|^literature|^motivations?$|^state of the art$`), marker.Introduction},
	{regexp.MustCompile(`\bconclu(sions?|ding)\b|\bfuture (works?|directions?|research)\b|^summary( and .*)?$|^outlook$|^final remarks`), marker.Conclusion},
	{regexp.MustCompile(`\bexperiment(s|al|ation)?\b|\bresults?\b|\bevaluations?$|^evaluation\b|^empirical\b|\bablations?\b|^error analysis`), marker.Experiment},
	{regexp.MustCompile(`^(the |our |a )?(proposed |technical )?(methods?|methodology|approach(es)?|models?|framework|algorithms?|system|architecture)( (description|overview|architecture))?$|^(the |our )?proposed\b|^problem (formulation|definition|statement)`), marker.Methodology},
}

// hinting headings are evidence only: "Datasets" and "Training" occur in two chapters.
var hinting = []rule{
	{regexp.MustCompile(`\b(discussions?|analys[ie]s|baselines?|comparisons?|set-?up|settings?|metrics?|benchmarks?|datasets|performance|case stud(y|ies)|qualitative|quantitative|implementation details|effects? of)\b`), marker.Experiment},
	{regexp.MustCompile(`\b(models?|methods?|approach|algorithms?|architectures?|framework|modules?|loss|objective|formulation|features|overview|proof|inference)\b`), marker.Methodology},
}

func match(rules []rule, heading string) (marker.Chapter, bool) {
	heading = strings.ToLower(strings.Trim(heading, " .:"))
	if strings.Count(heading, " ") < 10 {
		for _, r := range rules {
			if r.pattern.MatchString(heading) {
				return r.chapter, true
			}
		}
	}
	return marker.Other, false
}
