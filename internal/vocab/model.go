package vocab

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

// The syntax in the names of models. The words come from words.txt.
const (
	gap        = `[ _/(){},–-]+`
	parameters = `\d+(?:\.\d+)?(?:[x×*]\d+)?[bm]\d?`    // 7B, 1.3b, 8x7B, 7b1, 350M
	date       = `(?:20\d\d-?\d\d-?\d\d|[01]\d[0-3]\d)` // 2024-05-13, 0613
)

// modelPatterns match the names of a family's members. The first group of each is the name of the family.
type modelPatterns struct {
	sized    *pattern.Pattern   // "ResNet-50", "BERT-large", "ViT-B/16"
	counted  []*pattern.Pattern // with a number of parameters: "Llama-2-7B-Chat", "Vicuna13B", "540B PaLM"
	released *pattern.Pattern   // with a number, and a date, a tuning or a tier: "gpt-4o-2024-05-13", "Llama 2-Chat", "Gemini 1.5 Pro"
	tuned    *pattern.Pattern   // the like without a number
	lastWord *pattern.Pattern   // with any last word for a size or a tuning, and never for a generation
}

var models = sync.OnceValue(func() modelPatterns {
	oneOf := func(list string) string { return `(?:` + strings.Join(wordLists()[list], "|") + `)` }
	tuning := `(?:` + oneOf("tunings") + `|` + oneOf("largest sizes") + `|\d+k)` // or a length of context
	remainder := `(?:` + gap + `(?:` + parameters + `|` + date + `|` + tuning + `|a\d+b|v\d+(?:\.\d+)?))*[ )}]*$`
	return modelPatterns{
		sized: pattern.MustCompile(`(?i)^(.*?[\pL+]|.*?\d\b)(?:[ _/–-]*\d{2,4}|-\d\d?s|[ _(-]*` + oneOf("sizes") +
			`|[ _(-]+` + oneOf("separate sizes") + `|[ -]` + oneOf("size letters") + `(?:[/-]\d+|\d\d)?|[ -]B\d)` +
			`(?:[ -]` + oneOf("casings") + `)?\)?$`),
		counted: []*pattern.Pattern{
			pattern.MustCompile(`(?i)^(\pL.*?[\pL\d+])(?:` + gap + tuning + `)*` + gap + parameters + remainder),
			pattern.MustCompile(`(?i)^(\pL.*?\pL[a-uw-z])\d+(?:\.\d)?b` + remainder),
			pattern.MustCompile(`^\d+(?:\.\d+)?[BM][ -](\p{Lu}.+)$`),
		},
		released: pattern.MustCompile(`(?i)^(\pL\D*\d.*?)` + gap + `(?:` + date + `|` + tuning + `|` + oneOf("tiers") + `)` + remainder),
		tuned:    pattern.MustCompile(`(?i)^(\pL.*?)` + gap + tuning + remainder),
		lastWord: pattern.MustCompile(`(?i)^(.+?)` + gap + `(?:` + oneOf("sizes") + `|` + oneOf("separate sizes") + `|` + oneOf("casings") +
			`|` + oneOf("size letters") + `(?:/?\d\d)?|b\d|` + tuning + `|` + parameters + `)\)?$`),
	}
})

// IsSize reports whether a word tells the size of a model: "large", "XL", "B".
func IsSize(word string) bool {
	return slices.ContainsFunc([]string{"sizes", "separate sizes", "size letters", "largest sizes"}, func(list string) bool {
		return slices.ContainsFunc(wordLists()[list], func(size string) bool { return strings.EqualFold(size, word) })
	})
}

// WithoutSize returns the family of a name that ends in a size or a depth, as ResNet for "ResNet-50", or "".
// The number may also be a part of the name, as in Zero123.
func WithoutSize(name string) string { return models().sized.FirstGroup(name) }

// WithoutCheckpoint returns the model that a name is surely a checkpoint of, as "Llama-2" for "Llama-2-7B-Chat", or "".
func WithoutCheckpoint(name string) string {
	for _, counted := range models().counted {
		if model := counted.FirstGroup(name); model != "" {
			return cmp.Or(models().released.FirstGroup(model), model)
		}
	}
	return models().released.FirstGroup(name)
}

// WithoutTuning returns what stands before a tuning, as "Qwen" for "Qwen-Chat", or "". Such a name may well be that of
// a new method, as Self-Instruct and Transformer-XL are.
func WithoutTuning(name string) string { return models().tuned.FirstGroup(name) }

// CutSizeWord returns a name without its last word if that tells a size or a tuning, and otherwise "". It serves to look up
// what a user types, so it cuts more readily than the functions above.
func CutSizeWord(name string) string { return models().lastWord.FirstGroup(name) }
