package results

import (
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// tested is the datasets on which a text says that something is tested.
type tested struct {
	datasets        []string
	transferredFrom string
}

var (
	// leadsToTest ends the words before the dataset of a test.
	leadsToTest = regexp.MustCompile(`(?i)\b(on|for|in)( the)? $`)
	// transfer stands between the dataset of the training and that of the test. GROBID may write "?" for an arrow.
	transfer = regexp.MustCompile(`^ ?(→|->|-?to-?|⇒|\?) ?$`)
	// goesOn follows a name that is one of a list.
	goesOn = regexp.MustCompile(`^ ?(\[[^]]*\] ?|\([^)]*\) ?)?((data|test|val|dev)\w* ?|sets? ?){0,2}(,? ?(and|AND|&|or|/)|, (the )?\p{Lu})`)
)

// datasetsIn returns the datasets that a text names. Of several, one stays if the wording singles it out.
func (r *reader) datasetsIn(text string, found []name, from source) tested {
	all := r.distinctNames(text, found, marker.Dataset)
	if len(all) == 0 && from == inLead {
		all = r.testedOn(text)
	}
	if len(all) == 0 && from == inLead {
		all = trainedOn(text, found)
	}
	if len(all) < 2 || from > inSentence {
		return tested{datasets: all}
	}
	found = slices.DeleteFunc(slices.Clone(found), func(n name) bool { return n.kind != marker.Dataset })
	if len(all) == 2 && transfer.MatchString(text[found[0].End:found[1].Start]) {
		return tested{datasets: all[1:], transferredFrom: all[0]}
	}
	var after []name
	for _, n := range found {
		if leadsToTest.MatchString(wordsBefore(text, n)) {
			after = append(after, n)
		}
	}
	if singled := r.distinctNames(text, after, marker.Dataset); len(singled) == 1 && !goesOn.MatchString(text[after[0].End:]) {
		return tested{datasets: singled}
	}
	return tested{datasets: all}
}

// trainedOn returns the dataset of a caption such as "Models trained on Reef", which names no other to test on.
func trainedOn(lead string, found []name) (datasets []string) {
	for _, n := range found {
		before := strings.TrimSuffix(strings.ToLower(wordsBefore(lead, n)), "the ")
		isData := strings.HasSuffix(before, " trained on ") || strings.HasSuffix(before, " using ") && !isForPretraining(lead, n.Span)
		if n.kind == marker.Dataset && isData {
			datasets = append(datasets, names.Trim(marker.Dataset, n.Of(lead)))
		}
	}
	return datasets
}

func wordsBefore(text string, n name) string {
	const lookBack = 40 // bytes
	return text[max(0, n.Start-lookBack):n.Start]
}

// isForTraining reports whether the words around a dataset's name say that nothing is tested on it.
func isForTraining(text string, n name) bool {
	after := strings.ToLower(text[n.End:min(len(text), n.End+len(" pre-t"))])
	if strings.HasPrefix(after, " pre-") || strings.HasPrefix(after, " pret") || strings.HasPrefix(after, "-pre") {
		return true
	}
	before := wordsBefore(text, n)
	return slices.ContainsFunc([]string{"rain", "uned", "nitiali", "xtra", "ddition", "ransfer", "sing", "ith", "w/"},
		func(cue string) bool { return strings.Contains(before, cue) }) && forTraining.MatchString(before)
}

// properName is a few words with capitals or digits.
const properName = `(\p{Lu}[\pL\d.+-]*[\pL\d+](?: (?:of )?[\p{Lu}\d][\pL\d.+-]*[\pL\d+]){0,2})`

var testedOn = regexp.MustCompile(`\b(?:on|On) (?:the )?` + properName + `(?:[.,:]?$| (?:data|bench|test|val|dev|corpus|\(|\[))|` +
	`^(?:Table \w+[:.] )?` + properName + ` [Rr]esults\.?$`)

// testedOn returns the dataset that a caption names by its wording alone, as in "Results on the Reef Views benchmark".
func (r *reader) testedOn(lead string) []string {
	m := testedOn.FindStringSubmatch(lead)
	if m == nil || lead == strings.ToUpper(lead) {
		return nil
	}
	name := names.Trim(marker.Dataset, m[1]+m[2])
	if known := r.label(name); len(known.methods) > 0 || known.metric != "" || !known.looksLikeName() || names.Generic(name) ||
		notDataset.MatchString(name) {
		return nil
	}
	if e := r.entries[names.Fold(name)]; e != nil && e.kind() == marker.Task {
		return nil
	}
	return []string{name}
}

var notDataset = regexp.MustCompile(`(?i)\b(different|various|two|three|four|five|six|other|several|multiple|additional|detailed|further|` +
	`ablation|experiment\w*|quantitative|qualitative|overall|compar\w+|numerical|simulation|real-world|\w+(tion|ing))\b`)
