// Package tagger finds the names of methods, datasets, metrics and tasks in text.
package tagger

import (
	"regexp"

	"github.com/markergraph/markergraph/internal/label"
	"github.com/markergraph/markergraph/internal/names"
)

// Tagger tags one document at a time.
type Tagger struct{}

var (
	word   = regexp.MustCompile(`(?:(?:Faster|Fast|Mask) )?[A-Z][\w+-]*[\w+]|accuracy|precision|recall`)
	cited  = regexp.MustCompile(`^ (\[\d|\([A-Z]\w+ (et al|and|&))`)
	data   = regexp.MustCompile(`^( \[\d+\])? (data ?set|corpus|benchmark)`)
	metric = regexp.MustCompile(`^(accuracy|precision|recall|F1|BLEU|mAP|PSNR|SSIM|AUC|IoU|ROUGE)`)
)

// Tag returns the mentions in a document, in order.
func (t *Tagger) Tag(text string) []label.Mention {
	words := word.FindAllStringIndex(text, -1)
	kinds := map[string]label.Kind{}
	for _, w := range words {
		name, rest := text[w[0]:w[1]], text[w[1]:min(len(text), w[1]+40)]
		switch _, known := kinds[name]; {
		case names.Generic(name):
		case metric.MatchString(name):
			kinds[name] = label.Metric
		case data.MatchString(rest):
			kinds[name] = label.Dataset
		case !known && cited.MatchString(rest):
			kinds[name] = label.Method
		}
	}
	mentions := []label.Mention{}
	for _, w := range words {
		if kind, known := kinds[text[w[0]:w[1]]]; known {
			mentions = append(mentions, label.Mention{Start: w[0], End: w[1], Kind: kind})
		}
	}
	return mentions
}
