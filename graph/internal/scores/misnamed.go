package scores

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// Narrow tables shorten the names of methods, and the heads of their columns are easily cut or run together.
// A name that its paper's text uses is beyond doubt. Any other is held against the paper's other names.

// paperNames is what a paper calls methods, as names.Fold has it.
type paperNames struct {
	inText   map[string]bool
	words    []string        // those of them that are one word
	all      map[string]bool // also those of its tables
	proposed string
}

// entrant is a method's label in one table.
type entrant struct {
	label string
	own   bool
	box   []int // of its first score
}

// misnamedIn returns the labels of each table that are pieces of a name, or several names.
func misnamedIn(facts *extract.Paper) map[printedTable][]string {
	if len(facts.Results) == 0 {
		return nil
	}
	known, tables := namesOf(facts), map[printedTable][]entrant{}
	for i := range facts.Results {
		r := &facts.Results[i]
		table, label := printedTable{r.Table, r.Page}, string(r.Method)
		if label != "" && !slices.ContainsFunc(tables[table], func(e entrant) bool { return e.label == label }) {
			tables[table], known.all[names.Fold(label)] = append(tables[table], entrant{label, r.Own, r.Box}), true
		}
	}
	misnamed := map[printedTable][]string{}
	for table, entrants := range tables {
		if headColumns(entrants) {
			entrants = slices.DeleteFunc(entrants, func(e entrant) bool { return known.inText[names.Fold(e.label)] })
			misnamed[table] = append(known.pieces(entrants), known.fused(entrants)...)
		}
		for _, e := range entrants {
			if first, _, _ := strings.Cut(e.label, " "); strings.HasSuffix(e.label, " "+first) { // two heads of one method
				misnamed[table] = append(misnamed[table], e.label)
			}
		}
	}
	return misnamed
}

func namesOf(facts *extract.Paper) paperNames {
	known := paperNames{inText: map[string]bool{}, all: map[string]bool{}}
	for i := range facts.Mentions {
		if m := &facts.Mentions[i]; m.Kind == marker.Method.String() && m.Place != "table" && m.Place != "caption" {
			key := names.Fold(m.Text)
			if !known.inText[key] && !strings.Contains(m.Text, " ") {
				known.words = append(known.words, key)
			}
			known.inText[key], known.all[key] = true, true
		}
	}
	if len(facts.Proposes) > 0 {
		known.proposed = names.Fold(facts.Proposes[0])
		known.inText[known.proposed], known.all[known.proposed] = true, true
	}
	return known
}

// headColumns reports whether a table's methods stand side by side, as their first scores then do.
func headColumns(entrants []entrant) bool {
	beside := 0
	for i, e := range entrants[1:] {
		const left, top, right, bottom = 0, 1, 2, 3
		if before := entrants[i].box; len(before) > bottom && len(e.box) > bottom && before[right] <= e.box[left] && e.box[top] < before[bottom] {
			beside++
		}
	}
	return 2*beside >= len(entrants)
}

// minShortened labels that break off in mid-name show that a table shortens its names. One or two may be methods of their own.
const minShortened = 3

// pieces returns the labels that are only the beginning or the end of a name, as "Auto" and "Former" are.
// In a table that shortens its names, that is all but the paper's own.
func (known paperNames) pieces(entrants []entrant) (labels []string) {
	var all []string
	short := 0
	for _, e := range entrants {
		key := names.Fold(e.label)
		isCut := e.own && isPiece(key, known.proposed) || isAbbreviated(e.label)
		if isCut || !e.own {
			all = append(all, e.label)
		}
		if isCut {
			labels = append(labels, e.label)
		} else if known.hasLonger(key) {
			short++
		}
	}
	if short > 0 && len(labels)+short >= minShortened {
		return all
	}
	return labels
}

// isAbbreviated reports whether a label is one word that breaks off with a point: "Auto.".
func isAbbreviated(label string) bool {
	return strings.HasSuffix(label, ".") && !strings.Contains(label, " ")
}

func isPiece(key, of string) bool {
	return len(key) < len(of) && (strings.HasPrefix(of, key) || strings.HasSuffix(of, key))
}

func (known paperNames) hasLonger(key string) bool {
	return slices.ContainsFunc(known.words, func(name string) bool { return isPiece(key, name) })
}

// fused returns the labels in which a method stands beside another word, with nothing to say how they belong together.
// "Zorb + Gate", "Zorb (large)" and "Zorb 7B" do say so.
func (known paperNames) fused(entrants []entrant) (labels []string) {
	for _, e := range entrants {
		outside, _, _ := strings.Cut(e.label, "(")
		words := strings.Fields(outside)
		for i := 1; i < len(words); i++ {
			if a, b := words[i-1], words[i]; isName(a) && isName(b) && known.all[names.Fold(b)] && !vocab.IsChange(a+" "+b) {
				labels = append(labels, e.label)
				break
			}
		}
	}
	return labels
}

// isName reports whether a word may be a method's whole name. One or two letters mark a variant.
func isName(word string) bool {
	const longestMark = 2
	return len(word) > longestMark && !vocab.NamesNoMethod(word) && !vocab.IsSize(word)
}
