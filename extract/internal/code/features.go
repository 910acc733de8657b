package code

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/address"
	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Candidate is an address, with the features of all places where the paper gives it.
type Candidate struct {
	URL      string
	Features []string // sorted
}

// Candidates returns a paper's distinct addresses outside its bibliography, in their order.
func Candidates(d *doc.Document) (all []Candidate) {
	p := newPaper(d)
	var features []featureSet
	places := map[string]int{}
	for _, a := range d.Addresses {
		if a.Reference {
			continue
		}
		key := address.Key(a.URL)
		if _, seen := places[key]; !seen {
			places[key] = len(all)
			all, features = append(all, Candidate{URL: a.URL}), append(features, p.featuresOf(a.URL))
		}
		features[places[key]].addPlace(a)
	}
	hosted := slices.DeleteFunc(slices.Clone(features), func(f featureSet) bool { return !f[hostedFeature] })
	for i, f := range hosted {
		f.flag("first hosted", i == 0)
		f.flag("only hosted", len(hosted) == 1)
		f.flag("one of many hosted", len(hosted) > manyHosted)
		f.flag("hosted, on the front page", f["front page"])
	}
	for i, f := range features {
		all[i].Features = slices.Sorted(maps.Keys(f))
	}
	return all
}

const (
	manyHosted = 3  // a paper with more is listing its baselines
	nearWords  = 12 // before an address; those farther off are often of another clause
	leastName  = 3  // letters; shorter runs are in any text by chance
)

// hostedFeature marks an address on one of the hostingSites, where people put code and project pages.
const hostedFeature = "hosted"

var hostingSites = token.Set("github.com github.io gitlab.com gitlab.io bitbucket.org gitee.com codeberg.org 4open.science " +
	"sites.google.com osf.io")

type featureSet map[string]bool

func (f featureSet) flag(name string, holds bool) {
	if holds {
		f[name] = true
	}
}

func (f featureSet) words(prefix string, words []string) {
	for _, word := range words {
		f[prefix+" "+word] = true
	}
}

// addPlace adds where an address stands, and what its sentence says.
func (f featureSet) addPlace(a doc.Address) {
	f.flag("front page", a.Front)
	f.flag("footnote", a.Footnote)
	before, after := wordsOf(a.Before), wordsOf(a.After)
	f.flag("alone", len(before) == 0)
	f.flag("citation before", hasCitation(a.Before[max(len(a.Before)-citationReach, 0):]))
	f.words("sentence", before)
	near := before[max(len(before)-nearWords, 0):]
	f.words("near", near)
	for i := 1; i < len(near); i++ {
		f["pair "+near[i-1]+" "+near[i]] = true
	}
	f.words("last", near[max(len(near)-1, 0):])
	f.words("after", after[:min(len(after), nearWords/2)])
}

// citationReach is the bytes before an address in which a citation names whose it is.
const citationReach = 40

func hasCitation(text string) bool {
	return strings.Contains(text, "et al") || strings.Contains(text, "]") || strings.Contains(text, ", 20") || strings.Contains(text, "(20")
}

// wordsOf returns the runs of letters in lower case, without a plural's s.
func wordsOf(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range words {
		if len(word) > leastName {
			words[i] = strings.TrimSuffix(word, "s")
		}
	}
	return words
}

// paper is what an address of its own may spell.
type paper struct {
	title, abstract string          // folded
	initials        string          // of the title
	titleWords      map[string]bool // the long ones
	coined          []string        // the names in the title and the abstract, folded
	people          []string        // the authors' surnames and the names in their e-mail addresses, folded
}

func newPaper(d *doc.Document) paper {
	const longWord = 5
	var abstract strings.Builder
	for _, paragraph := range d.Abstract {
		for word := range strings.FieldsSeq(paragraph.Text) {
			if !strings.Contains(word, "/") && !strings.Contains(word, "github") { // an address would find itself
				abstract.WriteString(word + " ")
			}
		}
	}
	p := paper{title: names.Fold(d.Title), abstract: names.Fold(abstract.String()), initials: names.Initials(d.Title)}
	p.titleWords = map[string]bool{}
	for _, word := range wordsOf(d.Title) {
		p.titleWords[word] = len(word) >= longWord
	}
	for word := range strings.FieldsSeq(d.Title + " " + abstract.String()) {
		if word = strings.Trim(word, ".,:;()"); names.Coined(word) && len(names.Fold(word)) >= leastName {
			p.coined = append(p.coined, names.Fold(word))
		}
	}
	for _, a := range d.Authors {
		mailbox, _, _ := strings.Cut(a.Email, "@")
		given, _, _ := strings.Cut(a.Name, " ")
		for _, name := range []string{person.Surname(a.Name), given, mailbox} {
			if name = names.Fold(name); len(name) > leastName {
				p.people = append(p.people, name)
			}
		}
	}
	return p
}

// featuresOf returns those of an address itself.
func (p paper) featuresOf(url string) featureSet {
	parts := address.Parse(url)
	f := featureSet{"bias": true, "site " + parts.Site: true}
	project, whole := names.Fold(parts.Project), names.Fold(parts.Owner+parts.Project)
	named := len(project) >= leastName
	f.flag(hostedFeature, hostingSites[parts.Site] && parts.Owner+parts.Project != "")
	f.flag("no project", project == "")
	f.flag("deep", parts.Deeper)
	f.flag("project in title", named && (strings.Contains(p.title, project) || strings.Contains(p.initials, project)))
	f.flag("project in abstract", named && strings.Contains(p.abstract, project))
	f.flag("holds a name of the abstract", slices.ContainsFunc(p.coined, func(name string) bool { return strings.Contains(whole, name) }))
	f.flag("holds an author", slices.ContainsFunc(p.people, func(name string) bool { return strings.Contains(whole, name) }))
	shared := 0
	for word, long := range p.titleWords {
		if long && strings.Contains(whole, word) {
			shared++
		}
	}
	f.flag("holds a word of the title", shared > 0)
	f.flag("holds words of the title", shared > 1)
	return f
}
