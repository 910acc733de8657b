package works

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// rule is one way in which two variants can be the same work. Only variants of one block are compared, so time is near-linear.
type rule struct {
	block func(*variant) string // empty if the rule does not apply to the variant
	same  func(more, less *variant) bool
	sure  bool // it holds even where one cites the other, or bibliographies list both
}

// rules are applied in this order, the surest first. Each takes the variants in the order of moreCited.
var rules = []rule{
	{block: func(v *variant) string { return v.key }, same: sameAuthors, sure: true},
	{block: func(v *variant) string { return v.arxiv }, same: versions, sure: true},
	{block: func(v *variant) string { return cmp.Or(v.arxiv, v.trusted(v.claims.arxiv)) }, same: secondsIdentifier},
	{block: func(v *variant) string { return cmp.Or(v.doi, v.trusted(v.claims.doi)) }, same: secondsIdentifier},
	{block: sentenceAndAuthor, same: func(a, b *variant) bool { return !bothLoaded(a, b) }},
	{block: titleStartAndAuthor, same: nearTitles},
	{block: titleEndAndAuthor, same: nearTitles},
	{block: nameAndAuthor, same: retitled},
}

// maxCompared is how many distinct variants of a block the others are compared with. It bounds the time for a title such as "Introduction".
const maxCompared = 12

// joinVariants takes the variants in the order of moreCited, and gives those of one work a common root.
func joinVariants(all []*variant) {
	for _, r := range rules {
		r.apply(all)
	}
}

func (r rule) apply(all []*variant) {
	blocks := map[string][]*variant{}
	for _, v := range all {
		key := r.block(v)
		if key == "" {
			continue
		}
		block := blocks[key]
		at := slices.IndexFunc(block, func(other *variant) bool {
			return other.root() == v.root() || r.same(other, v) && (r.sure || !shownApart(other, v))
		})
		if at >= 0 {
			unite(block[at], v)
		} else if len(block) < maxCompared {
			blocks[key] = append(block, v)
		}
	}
}

// unite joins two trees under the more cited root.
func unite(a, b *variant) {
	a, b = a.root(), b.root()
	if moreCited(a, b) > 0 {
		a, b = b, a
	}
	if a != b {
		b.parent, a.files, b.files = a, append(a.files, b.files...), nil
	}
}

// versions takes two variants whose files have one arXiv id. A file may be misnamed, so they must share an author too.
func versions(a, b *variant) bool {
	return !a.root().alone && !b.root().alone && (min(len(a.surnames), len(b.surnames)) == 0 || shareAuthor(a.surnames, b.surnames))
}

// bothLoaded holds two variants to stricter rules: files are read better than references, and a wrong join would lose a paper.
func bothLoaded(a, b *variant) bool { return a.inCorpus && b.inCorpus }

func distance(a, b int) int { return max(a-b, b-a) }

// sameAuthors gives a title that is long, and authors that were badly read, the benefit of the doubt.
func sameAuthors(a, b *variant) bool {
	fewest := min(len(a.surnames), len(b.surnames))
	switch {
	case fewest == 0 || shareAuthor(a.surnames, b.surnames):
		return true
	case title.IsReport(a.key):
		return !bothLoaded(a, b)
	case !title.Distinctive(a.key):
		return false
	case fewest == 1 && !bothLoaded(a, b):
		return true
	}
	return shareAuthor(a.surnames, names.Words(strings.ReplaceAll(b.authors, "\n", " "))) // first names read as surnames
}

const (
	// An identifier that few of a variant's references give may have slipped in from the next entry of a bibliography.
	trustedReferences = 3
	trustedShare      = 0.2
	// With one identifier, titles must be this alike if the variants share any author, or if they share the first.
	likeTitleAnyAuthor   = 0.85
	likeTitleFirstAuthor = 0.5
)

// trusted returns the usual identifier, unless a stray reference or two among many gave it.
func (v *variant) trusted(ids tally.Of[string]) string {
	usual := tally.Top(ids)
	if references := usual.N / referenceWeight; references >= trustedReferences || tally.AtLeast(references, trustedShare, v.count) {
		return usual.Value
	}
	return ""
}

// secondsIdentifier reports whether something besides their identifier says that two variants are one. It could belong to another work.
func secondsIdentifier(a, b *variant) bool {
	if b.untitled() && b.parent == nil {
		return true
	}
	if knownByID(a, b) || knownByID(b, a) {
		return true
	}
	alike := likeness.Dice(a.key, b.key)
	if alike > likeTitleAnyAuthor && sameAuthors(a, b) {
		return true
	}
	sameFirstAuthor := len(a.surnames) > 0 && len(b.surnames) > 0 && a.surnames[0] == b.surnames[0]
	return sameFirstAuthor && (alike > likeTitleFirstAuthor || bothLoaded(a, b))
}

// knownByID reports whether GROBID has misread a file's first page: nobody cites its title, and most of several references to
// another title give its arXiv id.
func knownByID(file, cited *variant) bool {
	const several = 2
	references := tally.Top(cited.claims.arxiv).N / referenceWeight
	byGrobid := slices.ContainsFunc(file.files, func(f *File) bool { return f.Header.Reader == extract.ByGrobid })
	return byGrobid && len(file.citers) == 0 && !cited.inCorpus && file.arxiv != "" && tally.Top(cited.claims.arxiv).Value == file.arxiv &&
		references >= several && 2*references > cited.count
}

const (
	// In a title of fewer letters or words, any difference may make another paper.
	minNearLetters = 20
	minNearWords   = 5
	// Near titles agree in their first or their last letters. Endings are more alike ("neural nets"), so more of them must agree.
	startLetters = 12
	endLetters   = 16
	// maxNearYears allows for the time from a preprint to the journal.
	maxNearYears = 2
	// minStrayWords is the fewest words before or after a title that are a misread venue or author, and not a sequel's "revisited".
	minStrayWords = 2
	// strayStartShare is the most references, relative to the title without them, that open with stray words. More make a real title.
	strayStartShare = 1.0 / 3
	// A misspelling touches few words, leaves the title much the same, and leaves half of those words' letter pairs.
	maxMisspeltWords  = 4
	likeMisspeltTitle = 0.85
	likeMisspeltWords = 0.5
	// addedWordsShare is the most words of a title that one variant may have and the other lack.
	addedWordsShare = 1.0 / 6
)

func (v *variant) mayBeNear() bool {
	return len(v.key) >= minNearLetters && len(v.surnames) > 0 && !v.untitled()
}

func titleStartAndAuthor(v *variant) string {
	if !v.mayBeNear() {
		return ""
	}
	return v.key[:startLetters] + v.surnames[0]
}

func titleEndAndAuthor(v *variant) string {
	if !v.mayBeNear() {
		return ""
	}
	return v.key[len(v.key)-endLetters:] + v.surnames[0]
}

// nearTitles allows for a few words that differ, and for a venue that was read as part of the title.
func nearTitles(a, b *variant) bool {
	x, y := names.Words(a.firstTitle()), names.Words(b.firstTitle())
	yearsApart := a.year*b.year > 0 && distance(a.year, b.year) > maxNearYears
	if min(len(x), len(y)) < minNearWords || yearsApart || bothLoaded(a, b) && !slices.Equal(a.surnames, b.surnames) {
		return false
	}
	if wraps(b, a) && distance(len(x), len(y)) >= minStrayWords && !bothLoaded(a, b) {
		return true
	}
	if otherHeads(a, b) || !slices.Equal(numbersIn(x), numbersIn(y)) {
		return false
	}
	onlyX, onlyY := likeness.Without(x, y), likeness.Without(y, x)
	differing := len(onlyX) + len(onlyY)
	if len(onlyX) > 0 && len(onlyY) > 0 {
		// A word that replaces another ("image" for "video") makes another paper, unless it is a misspelling.
		return differing <= maxMisspeltWords && likeness.Dice(a.key, b.key) >= likeMisspeltTitle &&
			likeness.Dice(strings.Join(onlyX, ""), strings.Join(onlyY, "")) >= likeMisspeltWords
	}
	// A sequel often has one more word, as "Deep Interest Evolution Network" has. Its second author or its preprint tells it.
	otherSecond := min(len(a.surnames), len(b.surnames)) > 1 && person.Skeleton(a.surnames[1]) != person.Skeleton(b.surnames[1])
	return tally.AtMost(differing, addedWordsShare, max(len(x), len(y))) && !otherSecond && !otherPreprints(a, b)
}

func otherPreprints(a, b *variant) bool {
	x, y := cmp.Or(a.arxiv, a.trusted(a.claims.arxiv)), cmp.Or(b.arxiv, b.trusted(b.claims.arxiv))
	return x != "" && y != "" && x != y
}

// wraps reports whether one title is another with more text after it or, in few references, before it.
func wraps(outer, inner *variant) bool {
	return strings.HasPrefix(outer.key, inner.key) ||
		strings.HasSuffix(outer.key, inner.key) && tally.AtMost(outer.count, strayStartShare, inner.count)
}

func otherHeads(a, b *variant) bool {
	x, y := titleHead(a.firstTitle()), titleHead(b.firstTitle())
	return x != "" && y != "" && x != y
}

// numbering matches what tells a sequel from its forerunner: digits, plus signs and small Roman numerals.
var numbering = pattern.MustCompile(`\d+|\++|\b(i{1,3}|iv|v)\b`)

func numbersIn(words []string) []string { return numbering.FindAllString(strings.Join(words, " "), -1) }

const (
	// minName is the fewest letters of a name that one author would not give to two papers.
	minName = 4
	// A paper that is retitled for print appears within a year, and keeps most of its authors.
	maxRetitledYears = 1
	lostAuthorsShare = 0.5
)

// nameAndAuthor blocks the titles that open with one word and a colon.
func nameAndAuthor(v *variant) string {
	name, _, colon := strings.Cut(v.firstTitle(), ":")
	if !colon || len(v.surnames) == 0 || len(name) < minName || strings.Contains(strings.TrimSpace(name), " ") {
		return ""
	}
	return titleHead(v.firstTitle()) + " " + v.surnames[0]
}

// retitled joins a preprint and its published version, which often share only the name before the colon.
func retitled(a, b *variant) bool {
	lost := len(likeness.Without(a.surnames, b.surnames))
	return !bothLoaded(a, b) && distance(a.year, b.year) <= maxRetitledYears &&
		len(a.surnames) > 1 && tally.Under(lost, lostAuthorsShare, len(a.surnames))
}
