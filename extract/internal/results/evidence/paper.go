package evidence

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Table is a grid with its caption.
type Table struct {
	grid.Grid
	Number  string // as printed
	Page    int
	Caption string // the part that is this grid's
}

// Paper is what a paper's text and tables say of its names.
type Paper struct {
	Tables []Table

	doc            *doc.Document
	names          map[string]*name // by their folded text
	prefixes       map[string]bool  // of those keys
	all            []*name          // in the order in which they were met
	byKind         [marker.Kinds][]*name
	sentences      []sentence
	references     map[string][]int  // the sentences that refer to a table, by its number
	quoted         map[string][]int  // the sentences that hold a number, by its digits
	printed        map[string][]cell // the cells that hold a number, by its digits
	found          map[string][]hit  // what find gave for the texts of tables
	conditionKinds map[string]string // of the candidates so far, which recur
	proposed       []*name           // the forms of the main name that it proposes
	titleLead      string            // folded: the name before the title's colon
}

// name is a text that may be a name, and all that the paper does with it.
type name struct {
	text, key string
	known     knowledge
	partner   *name // its long or short form
	rank      int   // among those of its kind, by how often the text has them

	kinds                               [marker.Kinds]int // as the tagger found it
	general, proposed, compared, cited  int
	inTitle, inAbstract, inHeadings     int
	inProse, inCaptions, inCitedTitles  int
	leadsCitedTitle                     bool
	inLabels, inLastLabels, besidesOurs int
	chapters                            [marker.Other + 1]int // of its mentions outside tables
	claims                              int                   // sentences that say "we" or "our" just before it
	before, after                       []string              // words next to it in the prose
	sentences                           []int
}

// NewPaper indexes a paper.
func NewPaper(d *doc.Document, tables []Table, mentions []mention.Mention, definitions []mention.Definition) *Paper {
	p := &Paper{
		Tables: tables, doc: d, names: map[string]*name{}, prefixes: map[string]bool{}, conditionKinds: map[string]string{},
		references: map[string][]int{}, quoted: map[string][]int{}, printed: map[string][]cell{}, found: map[string][]hit{},
	}
	if lead, _, cut := strings.Cut(d.Title, ":"); cut {
		p.titleLead = p.name(lead).key
	}
	for _, m := range mentions {
		p.name(m.Text).count(m)
	}
	for _, def := range definitions {
		short, long := p.name(def.Short), p.name(def.Long)
		short.partner, long.partner = cmp.Or(short.partner, long), cmp.Or(long.partner, short)
	}
	for i := range tables {
		p.indexTable(i)
	}
	p.indexText()
	p.indexReferences()
	for _, t := range tables {
		for _, h := range p.findOnce(t.Caption) {
			h.inCaptions++
		}
	}
	p.rankNames()
	return p
}

// name returns the entry of a text, which it makes if there is none.
func (p *Paper) name(text string) *name {
	key := names.Fold(text)
	n := p.names[key]
	if n == nil {
		n = &name{text: text, key: key, known: knowledgeOf(text)}
		if key != "" {
			p.names[key], p.all = n, append(p.all, n)
		}
		for end := range min(len(key), names.MaxLength) {
			p.prefixes[key[:end+1]] = true
		}
	}
	return n
}

func (n *name) count(m mention.Mention) {
	n.kinds[m.Kind]++
	tally := func(counter *int, holds bool) {
		if holds {
			*counter++
		}
	}
	tally(&n.general, m.General)
	tally(&n.proposed, m.Role == marker.Proposed)
	tally(&n.compared, m.Role == marker.Compared)
	tally(&n.cited, len(m.Cites) > 0)
	tally(&n.chapters[m.Chapter], m.Place != marker.InTable)
}

// kind returns what the tagger mostly took a name for or, if it never found it, what it is known to be.
func (n *name) kind() (kind marker.Kind, has bool) {
	if most := slices.Max(n.kinds[:]); most > 0 {
		return marker.Kind(slices.Index(n.kinds[:], most)), true
	}
	return n.known.kind()
}

func (n *name) is(kind marker.Kind) bool {
	k, has := n.kind()
	return has && k == kind
}

// uses is how often the text has a name, in its long or short form.
func (n *name) uses() int {
	if n.partner != nil {
		return n.inProse + n.inCaptions + n.partner.inProse
	}
	return n.inProse + n.inCaptions
}

func (p *Paper) rankNames() {
	for _, n := range p.all {
		if kind, has := n.kind(); has {
			p.byKind[kind] = append(p.byKind[kind], n)
		}
	}
	weight := func(n *name) int {
		if n.general > 0 && !n.is(marker.Task) && !n.is(marker.Metric) {
			return 0
		}
		return n.uses() + n.chapters[marker.Experiment]
	}
	for _, list := range p.byKind {
		slices.SortStableFunc(list, func(a, b *name) int { return weight(b) - weight(a) })
		for i, n := range list {
			n.rank = i
		}
	}
}

// cell is a place in one of the paper's tables.
type cell struct{ table, row, column int }

// telling reports whether a number has so many digits that it stands twice in a paper by design, and seldom by chance.
func telling(printed string) bool {
	const leastDigits = 3
	return strings.Contains(printed, ".") && len(strings.TrimLeft(strings.Replace(printed, ".", "", 1), "-0")) >= leastDigits
}

// indexTable makes each label a name, so that the text is searched for it too.
func (p *Paper) indexTable(i int) {
	t := p.Tables[i]
	for _, c := range t.Columns {
		for _, head := range c.Heads {
			p.indexLabel(head.Text, false)
		}
	}
	for r, row := range t.Rows {
		for c, content := range row.Cells {
			if content.Kind == grid.Text {
				p.indexLabel(content.Text, r == len(t.Rows)-1)
			}
			for _, v := range content.Values {
				if telling(v.Printed) {
					p.printed[v.Printed] = append(p.printed[v.Printed], cell{i, r, c})
				}
			}
		}
	}
}

func (p *Paper) indexLabel(printed string, last bool) {
	if len(printed) > names.MaxLength {
		return
	}
	text := clean(printed)
	ours := SaysOurs(text)
	for _, piece := range append(pieces(text), text) {
		if len(piece) < 2 || !token.Alnum(piece) || strings.Trim(piece, "0123456789.%") == "" {
			continue
		}
		n := p.name(piece)
		n.inLabels++
		if last {
			n.inLastLabels++
		}
		if ours {
			n.besidesOurs++
		}
	}
}

// SaysOurs reports whether a label has a word by which authors claim a method.
func SaysOurs(text string) bool {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(w string) bool { return w == "ours" || w == "our" || w == "proposed" })
}

// indexReferences notes the names in the titles that the paper cites. A name that opens one is another's, and seldom a mere word.
func (p *Paper) indexReferences() {
	for _, r := range p.doc.References {
		if len(r.Title) > maxCitedTitle {
			continue
		}
		for _, h := range p.find(r.Title) {
			h.inCitedTitles++
		}
		if lead, _, cut := strings.Cut(r.Title, ":"); cut && p.names[names.Fold(lead)] != nil {
			p.names[names.Fold(lead)].leadsCitedTitle = true
		}
	}
}

// maxCitedTitle is in bytes. What is longer is a misread reference.
const maxCitedTitle = 300
