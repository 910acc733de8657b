package references

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/names"
)

// citer finds citations in text, and the references that they lead to.
type citer struct {
	labels       map[string]int
	dated        map[string][]int // by first author and year
	authors      [][]string
	superscripts bool // citations are layout.Raise numbers
}

func (c *citer) add(r doc.Reference, dated string) {
	if len(r.Authors) > 0 {
		key := names.Surname(r.Authors[0]) + dated
		c.dated[key] = append(c.dated[key], len(c.authors))
	}
	c.authors = append(c.authors, r.Authors)
}

var (
	brackets      = regexp.MustCompile(`\[([^\[\]]{1,80})\]`)
	raisedNumbers = regexp.MustCompile(`([.,]?) ?` + layout.Raise + `([\d,–\- ]+)` + layout.Level)
	span          = regexp.MustCompile(`^(\d+) ?[-–] ?(\d+)$`)
	authorYear    = regexp.MustCompile(`[(\[]?(?:(?i:v[ao]n|de[rnl]?|d[aiu]|dos) )*(\p{Lu}[\pL'’-]+)(?:( et\.? al\.?)|((?:, \p{Lu}[\pL-]+)*,? (?:and|&) (?:\pL+ )?\p{Lu}[\pL'’-]+))?(?:[’']s)?,? ?[(\[]?((?:19|20)\d\d[a-z]?(?:[,;] ?(?:(?:19|20)\d\d[a-z]?|[a-z]\b))*)[)\];]?`)
	yearOrLetter  = regexp.MustCompile(`(\d{4})?([a-z]?)`)
	marker        = regexp.MustCompile(layout.Raise + `[\d∗*†‡, ]+` + layout.Level)
)

// text cleans a block, and finds its citations.
func (c *citer) text(raw string) doc.Text {
	if raw = strings.ReplaceAll(raw, layout.Level+layout.Raise, ""); c.superscripts {
		raw = raisedNumbers.ReplaceAllString(raw, " [$2]$1")
	}
	t := doc.Text{Text: doc.Clean(strings.NewReplacer(layout.Raise, "", layout.Level, "", " ,", ",", " .", ".").Replace(marker.ReplaceAllString(raw, " ")))}
	for _, at := range brackets.FindAllStringSubmatchIndex(t.Text, -1) {
		t.Cites = appendCites(t.Cites, at[0], at[1], c.byLabels(t.Text[at[2]:at[3]]))
	}
	if len(t.Cites) > 0 || !strings.Contains(t.Text, "19") && !strings.Contains(t.Text, "20") {
		return t
	}
	for _, at := range authorYear.FindAllStringSubmatchIndex(t.Text, -1) {
		more := ""
		if at[6] >= 0 {
			more = t.Text[at[6]:at[7]]
		}
		t.Cites = appendCites(t.Cites, at[0], at[1], c.byAuthor(t.Text[at[2]:at[3]], more, at[4] >= 0, t.Text[at[8]:at[9]]))
	}
	return t
}

// appendCites gives the first reference the citation's text, and the others an empty place at its end.
func appendCites(cites []doc.Cite, start, end int, references []int) []doc.Cite {
	for _, r := range references {
		cites, start = append(cites, doc.Cite{Start: start, End: end, Reference: r}), end
	}
	return cites
}

func (c *citer) byLabels(list string) (found []int) {
	for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ';' }) {
		labels := []string{strings.TrimSpace(item)}
		if m := span.FindStringSubmatch(labels[0]); m != nil {
			from, _ := strconv.Atoi(m[1])
			to, _ := strconv.Atoi(m[2])
			for labels = nil; from <= to && len(labels) < 30; from++ {
				labels = append(labels, strconv.Itoa(from))
			}
		}
		for _, l := range labels {
			if r, known := c.labels[l]; known {
				found = append(found, r)
			} else if l == "0" { // an interval
				return nil
			}
		}
	}
	return found
}

func (c *citer) byAuthor(first, more string, etAl bool, years string) (found []int) {
	year := ""
	for _, m := range yearOrLetter.FindAllStringSubmatch(years, -1) {
		if year = cmp.Or(m[1], year); m[0] == "" {
			continue
		}
		candidates := c.dated[names.Fold(strings.TrimSuffix(first, "’s"))+year+m[2]]
		at := slices.IndexFunc(candidates, func(r int) bool {
			authors := c.authors[r]
			return etAl && len(authors) > 2 || !etAl && more == "" && len(authors) == 1 || more != "" && names.Surname(authors[len(authors)-1]) == names.Surname(more)
		})
		if len(candidates) > 0 {
			found = append(found, candidates[max(at, 0)])
		}
	}
	return found
}
