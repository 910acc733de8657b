package markers

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// The parts of a checkpoint's name.
const (
	gap        = `[ _/(){},–-]+`
	parameters = `\d+(?:\.\d+)?(?:[x×*]\d+)?[bm]\d?`                           // 7B, 1.3b, 8x7B, 7b1, 350M
	date       = `(?:20\d\d-?\d\d-?\d\d|[01]\d[0-3]\d)`                        // 2024-05-13, 0613
	tuning     = `(?:instruct|chat|base|hf|it|turbo|preview|latest|\d+k|x?xl)` // or a length of context, or the largest sizes
	tier       = `(?:pro|flash|ultra|opus|sonnet|haiku)`                       // sizes, as the makers of closed models call them
	remainder  = `(?:` + gap + `(?:` + parameters + `|` + date + `|` + tuning + `|a\d+b|v\d+(?:\.\d+)?))*[ )}]*$`
)

// The first group of each is the name of the model.
var (
	// counted match a name with its number of parameters, which only a size of a model has: "Llama-2-7B-Chat", "Vicuna13B", "540B PaLM".
	counted = []*regexp.Regexp{
		regexp.MustCompile(`(?i)^(\pL.*?[\pL\d+])(?:` + gap + tuning + `)*` + gap + parameters + remainder),
		regexp.MustCompile(`(?i)^(\pL.*?\pL[a-uw-z])\d+(?:\.\d)?b` + remainder),
		regexp.MustCompile(`^\d+(?:\.\d+)?[BM][ -](\p{Lu}.+)$`),
	}
	// released matches a numbered model with a date, a tuning or a tier: "gpt-4o-2024-05-13", "Llama 2-Chat", "Gemini 1.5 Pro".
	released = regexp.MustCompile(`(?i)^(\pL\D*\d.*?)` + gap + `(?:` + date + `|` + tuning + `|` + tier + `)` + remainder)
	// tuned matches the like without a number. Such a name may well be new, as Self-Instruct and Transformer-XL are.
	tuned = regexp.MustCompile(`(?i)^(\pL.*?)` + gap + tuning + remainder)
)

// modelOf returns the model that a name is surely a checkpoint of, or "".
func modelOf(name string) string {
	if !strings.ContainsAny(name, "0123456789") { // spares most names the patterns
		return ""
	}
	for _, pattern := range counted {
		if model := firstGroup(pattern, name); model != "" {
			return cmp.Or(firstGroup(released, model), model)
		}
	}
	return firstGroup(released, name)
}

func firstGroup(pattern *regexp.Regexp, text string) string {
	if m := pattern.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}

// joinCheckpoints joins each checkpoint with its model, and adds the model's form if no paper spells it.
// Votes have no say in it: papers often cite the report of an earlier generation, or a model's web page.
func (t *forest) joinCheckpoints() {
	methods := t.rootsOf(marker.Method)
	for _, f := range methods {
		if name := modelOf(f.text); name != "" && !names.Generic(name) {
			model := t.findOrAddMethod(name)
			f.joinTo(model)
			model.hasCheckpoints = true
		}
	}
	for _, f := range methods {
		if f.parent != nil || !strings.ContainsAny(f.text, " -") {
			continue
		}
		model := t.findOfKind(marker.Method, firstGroup(tuned, f.text))
		if model != nil && model.hasCheckpoints && !introducedApart(f, model) {
			f.joinTo(model)
		}
	}
}

// findOrAddMethod returns the root for a method's name. If the name went to another kind, the method gets a form of its own.
func (t *forest) findOrAddMethod(name string) *form {
	f := t.findOrAdd(marker.Method, names.Fold(name))
	if f.kind != marker.Method {
		f = t.findOrAdd(marker.Method, f.key+senseMark+"model")
	}
	f.text = cmp.Or(f.text, name)
	return f
}
