package references

import (
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// printed is an entry as text.
type printed struct{ label, text string }

func (l list) printed(pages *layout.Document) []printed {
	all := make([]printed, len(l.entries))
	for i, e := range l.entries {
		text := join(pages, e)
		if l.kind != unlabelled {
			label := labelOf(text)
			all[i].label = doc.Clean(label.text)
			text = label.rest
		}
		all[i].text = doc.Clean(withoutMarks.Replace(text))
	}
	return all
}

// join makes one text of an entry. An address or identifier that was broken across lines becomes whole, and keeps its hyphens.
func join(pages *layout.Document, e entry) string {
	joined, starts := pages.Join(e)
	starts = append(starts, len(joined))
	var text strings.Builder
	word := "" // the last one so far
	for i, l := range e {
		if space := strings.LastIndexAny(l.Text, " \t"); space >= 0 || len(word) > longestAddress {
			word = l.Text[space+1:]
		} else {
			word += l.Text
		}
		if i+1 < len(e) && continuesAddress(word, firstWord(e[i+1].Text)) {
			text.WriteString(l.Text)
			continue
		}
		piece := joined[starts[i]:starts[i+1]]
		if strings.HasSuffix(piece, "– ") && !strings.HasSuffix(piece, " – ") { // a range of pages, or "brain–computer"
			piece = strings.TrimSuffix(piece, " ")
		}
		if i+1 < len(e) && strings.HasSuffix(l.Text, "-") && startsCapitalised(e[i+1].Text) && !strings.HasSuffix(piece, " ") { // "Jo-Ann"
			piece = l.Text
		}
		text.WriteString(piece)
		word = ""
	}
	return text.String()
}

const longestAddress = 500

func firstWord(text string) string {
	if space := strings.IndexAny(text, " \t"); space >= 0 {
		return text[:space]
	}
	return text
}

var (
	address    = pattern.MustCompile(`(?i)^\W?(?:https?:|www\.|doi:\S|doi\.org|10\.\d{4,9}/|arxiv:\d|abs/)`)
	wholeArXiv = pattern.MustCompile(`(?:iv:|abs/)(?:\d{4}\.\d{5}|(?:0\d|1[0-4])\d\d\.\d{4})\.?$`)
	doiPrefix  = pattern.MustCompile(`^10\.\d{0,9}/`)
	// afterAddress fits what follows an address that is whole: a word, a year, or a note in brackets.
	afterAddress = pattern.MustCompile(`^(?:\p{Lu}\pL*[.,:]?|(?:19|20)\d\d[a-z]?[.,]|\[.*|\(\pL.*|` +
		`\((?:19|20)\d\d\)\.?|(?i:https?:|doi:|arxiv:|accessed).*)$`)
)

// continuesAddress reports whether next is more of the address that word starts.
func continuesAddress(word, next string) bool {
	if strings.HasPrefix(word, "10.") && !strings.Contains(word, "/") {
		return doiPrefix.MatchString(word + next)
	}
	if !strings.ContainsAny(word, ":/.") || !address.MatchString(word) || strings.HasSuffix(word, ",") {
		return false
	}
	if wholeArXiv.MatchString(word) {
		return false
	}
	if strings.ContainsAny(word[len(word)-1:], "-_:=") {
		return true
	}
	return !afterAddress.MatchString(next) && (strings.ContainsAny(word[len(word)-1:], "/.") || strings.ContainsAny(next, digits+"/.-_"))
}
