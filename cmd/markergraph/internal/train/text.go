package train

import (
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Text sets a paper's prose with a sentence on each line, as label files have it.
func Text(name string, prose extract.Prose) labels.Text {
	text := labels.Text{Name: name, Chapters: prose.Chapters}
	var lines strings.Builder
	nameless := prose.Nameless
	for _, sentence := range token.Sentences(prose.Text) {
		for len(nameless) > 0 && nameless[0].End <= sentence.Start {
			nameless = nameless[1:]
		}
		shift := lines.Len() - sentence.Start
		for _, n := range nameless {
			if n.Start >= sentence.End {
				break
			}
			within := labels.Span{Start: max(n.Start, sentence.Start) + shift, End: min(n.End, sentence.End) + shift}
			text.Nameless = append(text.Nameless, within)
		}
		lines.WriteString(sentence.Of(prose.Text) + "\n")
	}
	text.Text = lines.String()
	return text
}
