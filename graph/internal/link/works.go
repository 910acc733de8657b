package link

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Work is a paper of the corpus, or one that is only cited.
type Work struct {
	ID, Title, DOI, ArXiv   string
	Authors                 []string
	Year                    int
	Venue                   string
	YearSource, VenueSource string
	Countries               []string
	FirstCountry            string
	Versions                []*extract.Paper // the headers of its files, the one in use first

	source    *paper        // while linking
	linked    *linked       // afterwards
	cited     tally[string] // venue and year, as references give them
	head      string        // the name that its title opens with
	surnames  []string
	proposals []proposal
}

// variant is the references, and files, that agree in title and first author.
type variant struct {
	id, key       string
	surnames      []string
	authors       string
	titles, cited tally[string]
	doi, arxiv    tally[string]
	year          int
	count         int
	inCorpus      bool
	parent        *variant
	work          *Work
}

func titleKey(title string) string {
	return strings.ReplaceAll(names.Fold(title[:min(len(title), 400)]), "networks", "nets")
}

// maxAuthors is how many of a work's authors are compared. Among hundreds, any surname would be shared by chance.
const maxAuthors = 12

func (l *Linker) variantOf(key string, r extract.Reference) *variant {
	id := key + " "
	if len(r.Authors) > 0 {
		id += names.Surname(r.Authors[0])
	}
	v := l.variants[id]
	if v == nil {
		v = &variant{id: id, key: id[:len(key)]}
		l.variants[id] = v
	}
	authors := r.Authors[:min(len(r.Authors), maxAuthors)]
	if joined := strings.Join(authors, "\n"); len(joined) > len(v.authors) && (v.count < 5 || len(authors) == len(v.surnames)) {
		v.authors, v.surnames = joined, v.surnames[:0]
		for _, a := range authors {
			v.surnames = append(v.surnames, l.intern(names.Surname(a)))
		}
	}
	v.count++
	v.year = cmp.Or(v.year, int(r.Year))
	v.titles.add(r.Title, 1)
	if r.DOI != "" {
		v.doi.add(r.DOI, 1)
	}
	if r.ArXiv != "" {
		v.arxiv.add(r.ArXiv, 1)
	}
	return v
}

func (l *Linker) ownVariant(p *extract.Paper) *variant {
	key := titleKey(p.Title)
	if len(key) < 3 {
		key = "#" + p.Hash
	}
	v := l.variantOf(key, extract.Reference{Title: p.Title, Year: p.Year, Authors: p.Authors, DOI: string(p.DOI), ArXiv: string(p.ArXiv)})
	v.inCorpus = true
	return v
}

// The last authors are often read as the beginning of the title.
var strayAuthors = regexp.MustCompile(`^(?:\p{Lu}[^ ,:]*(?: [^ ,:]+){0,3}, )+and \p{Lu}[^,:]{2,30}?\pL{2}\. (?:\d{4}\w?\. ?)?(.{10,}|$)`)

func (l *Linker) citedVariant(r extract.Reference) *variant {
	if strings.Contains(r.Title, "and ") && strings.Contains(r.Title, ". ") {
		r.Title = strayAuthors.ReplaceAllString(r.Title, "$1")
	}
	key := titleKey(r.Title)
	if len(key) < 3 {
		if r.ArXiv+r.DOI == "" {
			return nil
		}
		key = "#" + cmp.Or(r.ArXiv, r.DOI)
	}
	v := l.variantOf(key, r)
	name, found := l.venues[r.Venue]
	if !found {
		name = venue.Find(r.Venue)
		l.venues[r.Venue] = name
	}
	v.cited.add(l.intern(fmt.Sprintf("%04d%s", min(max(r.Year, 0), 9999), name)), 1)
	return v
}

func (v *variant) root() *variant {
	for v.parent != nil {
		v = v.parent
	}
	return v
}

func shareAuthor(a, b []string) bool {
	return slices.ContainsFunc(a, func(s string) bool { return s != "" && slices.Contains(b, s) })
}

// sameAuthors gives a title that is long, and authors that were badly read, the benefit of the doubt.
func sameAuthors(a, b *variant) bool {
	fewest := min(len(a.surnames), len(b.surnames))
	return fewest == 0 || shareAuthor(a.surnames, b.surnames) || fewest == 1 && len(a.key) >= 25 && (!a.inCorpus || !b.inCorpus) ||
		len(a.key) >= 25 && shareAuthor(a.surnames, names.Words(strings.ReplaceAll(b.authors, "\n", " ")))
}

var numbering = regexp.MustCompile(`\d+|\++|\b(i{1,3}|iv|v)\b`)

// nearTitles allows for a few words that differ, and for a venue that was read as part of the title.
func nearTitles(a, b *variant) bool {
	x, y := names.Words(a.titles[0].value), names.Words(b.titles[0].value)
	if min(len(x), len(y)) < 5 || a.year*b.year > 0 && max(a.year-b.year, b.year-a.year) > 2 || a.inCorpus && b.inCorpus && !slices.Equal(a.surnames, b.surnames) {
		return false
	}
	if (strings.HasPrefix(b.key, a.key) || strings.HasSuffix(b.key, a.key) && 3*b.count <= a.count) && max(len(x)-len(y), len(y)-len(x)) > 1 && (!a.inCorpus || !b.inCorpus) {
		return true
	}
	headA, headB := titleHead(a.titles[0].value), titleHead(b.titles[0].value)
	if headA != "" && headB != "" && headA != headB ||
		!slices.Equal(numbering.FindAllString(strings.Join(x, " "), -1), numbering.FindAllString(strings.Join(y, " "), -1)) {
		return false
	}
	// A word that replaces another ("image" for "video") makes another paper, unless it is a misspelling.
	onlyX, onlyY := without(x, y), without(y, x)
	if len(onlyX) > 0 && len(onlyY) > 0 {
		return len(onlyX)+len(onlyY) <= 4 && dice(a.key, b.key) >= 0.85 && dice(strings.Join(onlyX, ""), strings.Join(onlyY, "")) >= 0.5
	}
	return 6*(len(onlyX)+len(onlyY)) <= max(len(x), len(y)) && (!a.inCorpus || !b.inCorpus || a.arxiv.top() == "" || b.arxiv.top() == "")
}

func without(words, others []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(w string) bool { return slices.Contains(others, w) })
}

// dice is the share of letter pairs that two strings have in common.
func dice(a, b string) float64 {
	pairs, shared := map[string]int{}, 0
	for i := 2; i <= len(a); i++ {
		pairs[a[i-2:i]]++
	}
	for i := 2; i <= len(b); i++ {
		if pairs[b[i-2:i]]--; pairs[b[i-2:i]] >= 0 {
			shared++
		}
	}
	return 2 * float64(shared) / float64(max(1, len(a)+len(b)-2))
}

// titleHead returns the key of the name before a title's colon, or of a title that is only a name.
func titleHead(title string) string {
	head, _, _ := strings.Cut(strings.Replace(title, " - ", ":", 1), ":")
	if len(strings.Fields(head)) > 4 {
		return ""
	}
	return singular(names.Fold(head))
}

// join compares each variant with a few others that share a block with it, so time is near-linear.
func join(all []*variant, block func(*variant) string, same func(a, b *variant) bool) {
	const compared = 12
	blocks := map[string][]*variant{}
	for _, v := range all {
		key := block(v)
		if key == "" {
			continue
		}
		at := slices.IndexFunc(blocks[key], func(other *variant) bool { return other.root() == v.root() || same(other, v) })
		if at < 0 {
			if len(blocks[key]) < compared {
				blocks[key] = append(blocks[key], v)
			}
		} else if a, b := blocks[key][at].root(), v.root(); a != b {
			if moreCited(a, b) > 0 {
				a, b = b, a
			}
			b.parent = a
		}
	}
}

// trusted returns the usual identifier, unless a stray reference or two among many gave it.
func (v *variant) trusted(ids tally[string]) string {
	if id := ids.top(); id != "" && (v.inCorpus || ids[0].n > 2 || 5*ids[0].n >= v.count) {
		return id
	}
	return ""
}

// moreCited puts the variants with a title and with authors first.
func moreCited(a, b *variant) int {
	return cmp.Or(strings.Count(a.key[:1], "#")-strings.Count(b.key[:1], "#"), cmp.Compare(min(len(b.surnames), 1), min(len(a.surnames), 1)), b.count-a.count, cmp.Compare(a.id, b.id))
}

func (l *Linker) works() []*Work {
	all := slices.SortedFunc(maps.Values(l.variants), moreCited)
	l.variants = nil
	join(all, func(v *variant) string { return v.key }, sameAuthors)
	// An identifier can belong to another work, so it needs a second sign.
	sameID := func(a, b *variant) bool {
		return b.key[0] == '#' && b.parent == nil || dice(a.key, b.key) > 0.85 && sameAuthors(a, b) ||
			len(a.surnames) > 0 && len(b.surnames) > 0 && a.surnames[0] == b.surnames[0] && (dice(a.key, b.key) > 0.5 || a.inCorpus && b.inCorpus)
	}
	join(all, func(v *variant) string { return v.trusted(v.arxiv) }, sameID)
	join(all, func(v *variant) string { return v.trusted(v.doi) }, sameID)
	for _, part := range []func(string) string{func(k string) string { return k[:12] }, func(k string) string { return k[len(k)-16:] }} {
		join(all, func(v *variant) string {
			if len(v.key) < 20 || len(v.surnames) == 0 || v.key[0] == '#' {
				return ""
			}
			return part(v.key) + v.surnames[0]
		}, nearTitles)
	}
	// A preprint and its published version often share only the name before the colon.
	join(all, func(v *variant) string {
		title := v.titles[0].value
		if name, _, colon := strings.Cut(title, ":"); !colon || len(v.surnames) == 0 || len(name) < 4 || strings.Contains(strings.TrimSpace(name), " ") {
			return ""
		}
		return titleHead(title) + " " + v.surnames[0]
	}, func(a, b *variant) bool {
		return (!a.inCorpus || !b.inCorpus) && max(a.year-b.year, b.year-a.year) <= 1 && len(a.surnames) > 1 && 2*len(without(a.surnames, b.surnames)) < len(a.surnames)
	})
	members := map[*variant][]*variant{}
	for _, v := range all {
		members[v.root()] = append(members[v.root()], v)
	}
	for _, own := range members {
		newWork(own)
	}
	return l.chooseVersions()
}

func newWork(variants []*variant) {
	first := variants[0]
	sum := sha256.Sum256([]byte(first.id))
	w := &Work{ID: hex.EncodeToString(sum[:8]), Title: first.titles.top(), surnames: first.surnames, Authors: []string{}}
	if first.authors != "" {
		w.Authors = strings.Split(first.authors, "\n")
	}
	var doi, arxiv tally[string]
	for _, v := range variants {
		v.work, w.Title = w, cmp.Or(w.Title, v.titles.top())
		for to, from := range map[*tally[string]]tally[string]{&w.cited: v.cited, &doi: v.doi, &arxiv: v.arxiv} {
			for _, c := range from {
				to.add(c.value, c.n)
			}
		}
		v.titles, v.cited, v.doi, v.arxiv, v.authors = nil, nil, nil, nil, ""
	}
	w.DOI, w.ArXiv, w.head = doi.top(), arxiv.top(), titleHead(w.Title)
}

// chooseVersions picks one file for each work, and returns the works that the chosen files are or cite.
// GROBID's reading wins, then the file that says more.
func (l *Linker) chooseVersions() []*Work {
	own := func(p *paper) bool { return p.header.Reader == extract.ByGrobid }
	slices.SortFunc(l.papers, func(a, b *paper) int {
		if own(a) != own(b) {
			return map[bool]int{true: -1, false: 1}[own(a)]
		}
		return cmp.Or(len(b.uses)-len(a.uses), len(b.references)-len(a.references), cmp.Compare(a.header.Hash, b.header.Hash))
	})
	wanted := map[*Work]bool{}
	for _, p := range l.papers {
		w := p.work()
		if w.Versions = append(w.Versions, p.header); w.source != nil {
			continue
		}
		w.source, wanted[w] = p, true
		p.cited = make([]*Work, len(p.references))
		for i, v := range p.references {
			if v != nil {
				p.cited[i], wanted[v.work] = v.work, true
			}
		}
		p.references = nil
	}
	slices.SortFunc(l.papers, func(a, b *paper) int { return cmp.Compare(a.work().ID, b.work().ID) })
	return slices.SortedFunc(maps.Keys(wanted), func(a, b *Work) int { return cmp.Compare(a.ID, b.ID) })
}
