package shelf

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/xrash/smetrics"

	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	maxListed     = 5    // titles in a message
	maxNameWords  = 40   // more are no title, and would make suggestions slow
	alikeWords    = 0.88 // Jaro-Winkler similarity: a slip or two in a word of eight letters
	leastAlike    = 0.6  // of a name's words, for a title to be suggested
	leastFragment = 4    // letters; fewer are found inside too many words
)

// A Finder finds papers by what users call them.
type Finder struct {
	shelf  Shelf
	titles map[string]foldedTitle // by id
}

// foldedTitle is a title, or a part of one, folded for comparing.
type foldedTitle struct {
	words  []string
	joined string // without spaces, since writers differ on hyphens
	head   string // what stands before its colon: the name of what it presents
}

func fold(text string) foldedTitle {
	words := names.Words(text)
	head, _, _ := strings.Cut(text, ":")
	return foldedTitle{words: words, joined: strings.Join(words, ""), head: names.Fold(head)}
}

// Finder prepares the shelf for any number of look-ups.
func (s Shelf) Finder() Finder {
	f := Finder{shelf: s, titles: make(map[string]foldedTitle, len(s))}
	for _, p := range s {
		f.titles[p.ID] = fold(p.Title)
	}
	return f
}

// Find returns the one paper that a Name means, or else has the text as a part of its title.
func (f Finder) Find(text string) (Paper, error) {
	name := ParseArgument(text)
	_, found := surest(name, slices.All(f.shelf))
	if name.hash == "" {
		for _, fits := range append(f.byTitle(name.text), byStem(name.text)) {
			if len(found) == 0 {
				found = f.shelf.where(fits)
			}
		}
	}
	switch len(found) {
	case 0:
		return Paper{}, f.unknown(name.text, name.hash != "")
	case 1:
		return found[0], nil
	}
	return Paper{}, fmt.Errorf("%q fits %d papers; give more of the title, or an id:%s", name.text, len(found), list(found))
}

// byStem takes a file's name without its ending.
func byStem(name string) func(Paper) bool {
	return func(p Paper) bool {
		return name != "" && slices.ContainsFunc(p.Files, func(file string) bool { return strings.HasPrefix(filepath.Base(file), name+".") })
	}
}

// byTitle returns the ways in which a name may fit a part of a title, the closest first.
func (f Finder) byTitle(name string) (ways []func(Paper) bool) {
	asked := fold(name)
	if asked.joined == "" {
		return nil
	}
	phrase := " " + strings.Join(asked.words, " ") + " "
	for _, fits := range []func(foldedTitle) bool{
		func(t foldedTitle) bool { return t.head == asked.joined },
		func(t foldedTitle) bool {
			return strings.Contains(t.joined, asked.joined) && strings.Contains(" "+strings.Join(t.words, " ")+" ", phrase)
		},
		func(t foldedTitle) bool {
			return len(asked.joined) >= leastFragment && strings.Contains(t.joined, asked.joined)
		},
		func(t foldedTitle) bool {
			return !slices.ContainsFunc(asked.words, func(word string) bool { return !slices.Contains(t.words, word) })
		},
	} {
		ways = append(ways, func(p Paper) bool { return fits(f.titles[p.ID]) })
	}
	return ways
}

func (f Finder) unknown(name string, isFile bool) error {
	if isFile {
		return fmt.Errorf("the file %q is not among the loaded papers; add it with `markergraph build`", name)
	}
	if info, err := os.Stat(disk.Path(name)); err == nil && info.IsDir() {
		return fmt.Errorf("%q is a folder and no paper; `papers` and `compare` take it after --in", name)
	}
	if alike := f.alike(fold(name).words); len(alike) > 0 {
		return fmt.Errorf("no loaded paper has the title, file, DOI or arXiv id %q; did you mean:%s", name, list(alike))
	}
	return fmt.Errorf("no loaded paper has the title, file, DOI or arXiv id %q; `markergraph papers` lists them", name)
}

// alike returns the papers whose titles have most of some words, or nearly so.
func (f Finder) alike(words []string) Shelf {
	if len(words) == 0 || len(words) > maxNameWords {
		return nil
	}
	similarities := map[string]float64{} // by id
	for _, word := range words {
		known := map[string]float64{} // titles repeat their words
		for id, t := range f.titles {
			similarities[id] += closest(word, t.words, known) / float64(len(words))
		}
	}
	found := f.shelf.where(func(p Paper) bool { return similarities[p.ID] >= leastAlike })
	slices.SortStableFunc(found, func(a, b Paper) int { return cmp.Compare(similarities[b.ID], similarities[a.ID]) })
	return found[:min(len(found), maxListed)]
}

// closest returns how like a word the most similar of others is, or 0 if none is much like it.
func closest(word string, others []string, known map[string]float64) (best float64) {
	const boostFrom, prefix = 0.7, 4 // Winkler's own
	for _, other := range others {
		similarity, found := known[other]
		if !found {
			similarity = smetrics.JaroWinkler(word, other, boostFrom, prefix)
			known[other] = similarity
		}
		if similarity >= alikeWords {
			best = max(best, similarity)
		}
	}
	return best
}

func list(papers Shelf) string {
	var out strings.Builder
	for _, p := range papers[:min(len(papers), maxListed)] {
		fmt.Fprintf(&out, "\n  %s (%s)", strings.Join(strings.Fields(p.Title), " "), cmp.Or(p.ArXiv, p.DOI, p.ID))
	}
	if more := len(papers) - maxListed; more > 0 {
		fmt.Fprintf(&out, "\n  and %d more", more)
	}
	return out.String()
}
