package works

import (
	"strings"

	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// maxHeadWords is the most words of a name. More words before a colon are a main title.
const maxHeadWords = 4

// TitleLikeness is the share of letter pairs that two titles have in common.
func TitleLikeness(a, b string) float64 { return likeness.Dice(title.Key(a), title.Key(b)) }

// aroundName matches the words around the name in "The Zorb dataset: ...".
var aroundName = pattern.MustCompile(`^the | (data ?set|corpus|database|benchmark)$`)

// titleHead returns the key of the name before a title's colon, or of a title that is only a name or its technical report.
func titleHead(title string) string {
	head, _, _ := strings.Cut(strings.Replace(title, " - ", ":", 1), ":")
	head = strings.TrimSuffix(strings.ToLower(head), " technical report")
	if len(strings.Fields(head)) > maxHeadWords {
		return ""
	}
	return likeness.Singular(names.Fold(aroundName.ReplaceAllString(head, "")))
}

// TitleOpensWith reports whether the work's title opens with the name that has this key, as in "BERT: Pre-training...".
func (w *Work) TitleOpensWith(key string) bool { return w.Head == likeness.Singular(key) }

// TitleHolds reports whether some adjacent words of the work's title spell a key.
func (w *Work) TitleHolds(key string) bool {
	key = likeness.Singular(key)
	if !strings.Contains(names.Fold(w.Title), key) { // as for most titles, and much quicker to see
		return false
	}
	words := names.Words(w.Title)
	for first := range words {
		run := ""
		for _, word := range words[first:] {
			run += word
			if likeness.Singular(run) == key {
				return true
			}
			if !strings.HasPrefix(key, run) {
				break
			}
		}
	}
	return false
}
