package works

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/text/names"
)

// takesSupplement reports whether a file adds to the work's. Of several readings or versions of a supplement only one may count, and
// nothing tells those from a second supplement, so only the best is taken.
func (w *Work) takesSupplement(f *File) bool {
	return f.Header.Header.Supplement && w.Supplement == nil && !w.Source.Header.Header.Supplement
}

// addSupplement makes the work's source a new file, which stands for the facts that WithSupplement returns.
func (w *Work) addSupplement(f *File) {
	header := *w.Source.Header
	header.Extractor += " " + f.Header.Hash + " " + f.Header.Extractor // digests take it for all that the file says
	w.Supplement = f.Header
	w.Source = &File{Header: &header, Work: w, References: slices.Concat(w.Source.References, f.References)}
}

// joinUntitledSupplements gives a supplement without a title to the paper whose file is named like it, as "a.pdf" is like "a-supp.pdf".
func joinUntitledSupplements(files []*File) {
	lost := func(f *File) bool { return f.Header.Header.Supplement && f.own.untitled() && !f.own.alone }
	if !slices.ContainsFunc(files, lost) {
		return
	}
	papers := map[string][]*File{}
	for _, f := range files {
		if !f.Header.Header.Supplement {
			papers[commonName(f)] = append(papers[commonName(f)], f)
		}
	}
	for _, f := range files {
		if named := papers[commonName(f)]; lost(f) && len(named) == 1 {
			unite(named[0].own, f.own)
		}
	}
}

// commonName is a file's folder and name, without the words that tell a paper from its supplement.
func commonName(f *File) string {
	words := slices.DeleteFunc(names.Words(strings.ReplaceAll(metadata.Stem(f.Header.File), ".", " ")), func(word string) bool {
		return strings.HasPrefix(word, "supp") || slices.Contains([]string{"paper", "main", "appendix", "material", "materials"}, word)
	})
	return filepath.Join(filepath.Dir(f.Header.File), strings.Join(words, " "))
}

// WithSupplement returns a paper's facts with those of its supplement after them. What comes from the supplement has no page,
// since a page is always one of the paper's own file. Its tables are told from the paper's by their numbers.
func WithSupplement(paper, supplement *extract.Paper) *extract.Paper {
	all := *paper
	all.References = slices.Concat(paper.References, supplement.References)
	all.Sentences = slices.Concat(paper.Sentences, supplement.Sentences)
	all.Definitions = slices.Concat(paper.Definitions, supplement.Definitions)
	all.Mentions, all.Results = slices.Clone(paper.Mentions), slices.Clone(paper.Results)
	moved := func(references []int) (after []int) {
		for _, r := range references {
			after = append(after, r+len(paper.References))
		}
		return after
	}
	tables := 0
	for _, t := range paper.Tables {
		tables = max(tables, t.Table)
	}
	for _, m := range supplement.Mentions {
		m.Cites, m.Credits, m.Sentence, m.Page = moved(m.Cites), moved(m.Credits), m.Sentence+len(paper.Sentences), 0
		if m.Table != 0 {
			m.Table += tables
		}
		all.Mentions = append(all.Mentions, m)
	}
	for _, r := range supplement.Results {
		r.Cites, r.Table, r.Page, r.Box = moved(r.Cites), supplementTable(r), 0, nil
		all.Results = append(all.Results, r)
	}
	return &all
}

// supplementTable keeps a number such as "S1", and says where any other table is.
func supplementTable(r extract.Result) extract.Optional {
	switch {
	case r.Table == "":
		return extract.Optional("on page " + strconv.Itoa(int(r.Page)) + " of the supplement")
	case len(r.Table) > 1 && r.Table[0] == 'S' && !unicode.IsLetter(rune(r.Table[1])):
		return r.Table
	}
	return r.Table + " of the supplement"
}
