package results

import (
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// word is a word of a text, and its folded form.
type word struct {
	token.Span
	key string
}

func wordsOf(text string) (words []word) {
	start := -1
	for i, r := range text + " " {
		if parts := strings.ContainsRune(" ()[]{},;:/↑↓", r); !parts && start < 0 {
			start = i
		} else if parts && start >= 0 {
			if key := names.Fold(text[start:i]); key != "" {
				words = append(words, word{Span: token.Span{Start: start, End: i}, key: key})
			}
			start = -1
		}
	}
	return words
}

// name is a known name in a text.
type name struct {
	token.Span
	kind  marker.Kind
	entry *entry // nil if the paper's text does not have it
}

// maxNameWords bounds the look-ups at each word.
const maxNameWords = 6

// find returns the names in a text, the longest at each place.
func (l *lexicon) find(text string) (found []name) {
	words := wordsOf(text)
	for len(words) > 0 {
		n, length := l.first(text, words)
		if length > 0 {
			found = append(found, n)
		}
		words = words[max(length, 1):]
	}
	return found
}

// first returns the name that some words begin with, and how many of them it has.
func (l *lexicon) first(text string, words []word) (n name, length int) {
	key := ""
	for i, w := range words[:min(len(words), maxNameWords)] {
		if i > 0 && strings.ContainsAny(text[words[i-1].End:w.Start], "()[],;:") {
			break
		}
		key += w.key
		kind, known := l.kindOf(key)
		if written := w.Of(text); i == 0 && capitalDatasets[key] && written == strings.ToUpper(written) {
			kind, known = marker.Dataset, true
		} else if i > 0 && known && (kind == marker.Dataset || kind == marker.Metric && length > 0 && n.kind != kind) &&
			isMetricWord(written, w.key) {
			// The tagger ran two heads together.
			break
		}
		if known {
			n, length = name{kind: kind, entry: l.entries[key]}, i+1
		}
	}
	if metric := metricLength(text, words); metric > 0 && metric >= length {
		n, length = name{kind: marker.Metric, entry: n.entry}, metric
	}
	if length == 0 && l.beginsWithDataset(words[0].Of(text)) {
		n, length = name{kind: marker.Dataset}, 1
	}
	if length == 0 {
		return n, 0
	}
	if n.kind == marker.Dataset && length < len(words) && text[words[length-1].End:words[length].Start] == " " &&
		isVersion(words[length].Of(text)) {
		length++
	}
	n.Span = token.Span{Start: words[0].Start, End: words[length-1].End}
	return n, length
}

// inputs are what a method is given. Tables list them as they list datasets, and the tagger takes them for such.
var inputs = token.Set("rgb rgbd depth flow lidar audio text image images none original ori base")

func (l *lexicon) kindOf(key string) (kind marker.Kind, known bool) {
	if knownDatasets[key] {
		return marker.Dataset, true
	}
	if e := l.entries[key]; e != nil {
		return e.kind(), e.kind() != marker.Dataset || !inputs[key]
	}
	const longName = 8 // letters; it is still known without its last s
	return marker.Dataset, len(key) >= longName && knownDatasets[key+"s"]
}

// beginsWithDataset reports whether a word is a dataset's name with an addition, as in "COCO-val" or "VOC2012".
func (l *lexicon) beginsWithDataset(text string) bool {
	stem := text[:max(strings.LastIndexAny(text, "-_"), 0)]
	if strings.Contains(text[len(stem):], "train") || strings.HasSuffix(text, "based") {
		return false
	}
	for _, stem := range []string{stem, strings.TrimRight(text, "0123456789.'v")} {
		if kind, known := l.kindOf(names.Fold(stem)); known && kind == marker.Dataset {
			return true
		}
	}
	return false
}

// isVersion reports whether a word is like "2.0", "v2" or "2012".
func isVersion(text string) bool {
	text = strings.TrimRight(text, ".")
	number := strings.TrimLeft(text, "vV")
	if number == "" || strings.Trim(number, "0123456789.") != "" {
		return false
	}
	return number != text || len(number) == len("2.0") && number[1] == '.' || len(number) == len("2012") && strings.HasPrefix(number, "20")
}

// metricLength returns how many of the first words name a well-known metric with its variant, or 0.
func metricLength(text string, words []word) int {
	n := 0
	for n < min(len(words), maxNameWords) && (metricLeads[words[n].key] || isTop(words[n].key)) {
		n++
	}
	switch {
	case n+1 < len(words) && words[n+1].Start == words[n].End+1 && metricWords[words[n].key+words[n+1].key]:
		n += 2
	case n < len(words) && isMetricWord(words[n].Of(text), words[n].key):
		n++
	case n > 0 && isTop(words[n-1].key):
	default:
		return 0
	}
	if n < len(words) && (metricTails[words[n].key] || strings.HasPrefix(words[n].Of(text), "@")) {
		n++
	}
	return n
}

func isTop(key string) bool {
	return key == "top1" || key == "top5" || key == "rank1" || key == "rank5" || key == "rank10"
}

// isMetricWord reports whether a word is a well-known metric, with any variant: "NDCG@10", "BLEU-4", "Macro-F1".
func isMetricWord(text, key string) bool {
	if key == "map" || key == "hit" || key == "mar" || key == "kid" {
		return text != strings.ToLower(text) && text[1:] != strings.ToLower(text[1:]) || strings.Contains(text, "@")
	}
	if metricWords[key] || metricWords[strings.TrimRight(key, "0123456789")] {
		return true
	}
	if stem, _, cut := strings.Cut(text, "@"); cut {
		return stem != "" && len(stem) <= len("precision") && !strings.Contains(text, ".c")
	}
	lead, rest, cut := strings.Cut(text, "-")
	return cut && (metricLeads[names.Fold(lead)] && metricWords[names.Fold(rest)] || metricWords[names.Fold(lead)] && len(rest) <= len("SU4"))
}
