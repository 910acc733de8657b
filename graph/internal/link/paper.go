package link

import (
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// paper is a summary of one file's facts.
type paper struct {
	header      *extract.Paper
	self        *variant
	references  []*variant // nil where a reference has no title
	cited       []*Work    // takes their place once the works are known
	uses        []use
	votes       []vote // in the order of their uses
	definitions []definition
	together    [][2]*spelling // datasets of like names that stand in one sentence
}

// use is all that a paper does with one spelling.
type use struct {
	spelling *spelling
	counts
}

type counts struct {
	tables                  uint32 // a bit for each table that compares it
	sentence                int32  // the best evidence
	methodology, experiment uint16
	rank                    uint8 // of the evidence
	compared, claimed       bool
	typed                   bool // called "the X dataset"
}

// vote is a citation for a name.
type vote struct {
	name                int32 // the index of its use and, once all is linked, the number of its marker
	reference, sentence int32
}

func byName(a, b vote) int { return int(a.name - b.name) }

type definition struct{ short, long string }

type spelling struct {
	text, key string
	form      *form
	number    int32 // of its uses and, once all is linked, its place among the words
	kind      marker.Kind
}

// moveTo parts one use from the others of its spelling.
func (u *use) moveTo(f *form) {
	own := *u.spelling
	own.form, u.spelling = f, &own
}

func (p *paper) votesOf(use int) []vote {
	from, _ := slices.BinarySearchFunc(p.votes, vote{name: int32(use)}, byName)
	to := from
	for to < len(p.votes) && int(p.votes[to].name) == use {
		to++
	}
	return p.votes[from:to]
}

func (c counts) used() bool { return c.methodology > 0 || c.experiment > 0 }

func (p *paper) work() *Work { return p.self.work }

func (p *paper) cites(w *Work) bool { return slices.Contains(p.cited, w) }

func (p *paper) voted(v vote) *Work { return p.cited[v.reference] }

func (l *Linker) spell(kind marker.Kind, text string) *spelling {
	text = names.Trim(kind, text)
	s, found := l.spellings[kind][text]
	if !found {
		if text = strings.Clone(text); !names.Generic(text) && !vague[strings.ToLower(text)] {
			s = &spelling{kind: kind, text: text, key: names.Fold(text)}
		}
		l.spellings[kind][text] = s
	}
	return s
}

// vague holds words that the tagger rightly sees as names in a sentence, but which name no one thing in a corpus.
var vague = func() map[string]bool {
	set := token.Set("encoder encoders decoder decoders generator generators discriminator classifier confidence max min deviation std scaling " +
		"graph rotation gt fp tp fn db macro micro median macro-averaged micro-averaged macro-average anomaly estimation vision fusion " +
		"total discriminators neural linear open id url ood rgb-d kinect concatenation google meta stanford corr arxiv cvpr iccv eccv icml iclr nips neurips acl emnlp naacl aaai ijcai ieee acm")
	for _, phrase := range []string{"generator g", "discriminator d", "mean ± std", "qualitative analysis", "error analysis", "neural information processing", "computational linguistics", "pattern recognition"} {
		set[phrase] = true
	}
	return set
}()

var twoNumbers = regexp.MustCompile(`^(\pL+[ -]?)(\d+)/(\d+)$`)

// spelledOut makes two mentions of "CIFAR-10/100", and several of a table's head such as "STS12 STS13 STS14".
func spelledOut(mentions []extract.Mention) []extract.Mention {
	for i, m := range mentions {
		if m.Kind != marker.Dataset.String() {
			continue
		}
		texts := strings.Fields(m.Text)
		if parts := twoNumbers.FindStringSubmatch(m.Text); parts != nil {
			texts = []string{parts[1] + parts[2], parts[1] + parts[3]}
		} else if len(texts) < 4 || slices.ContainsFunc(texts, func(t string) bool { return !names.Short(t) }) {
			continue
		}
		mentions = slices.Clone(mentions)
		mentions[i].Text = texts[0]
		for _, m.Text = range texts[1:] {
			mentions = append(mentions, m)
		}
	}
	return mentions
}

func (l *Linker) summarise(p *paper, facts *extract.Paper) {
	type draft struct {
		use
		votes []vote
	}
	drafts := make([]draft, 0, len(facts.Mentions)/2)
	at, datasets := make(map[*spelling]int, cap(drafts)), map[int][]*spelling{}
	for _, m := range spelledOut(facts.Mentions) {
		kind, _ := marker.ParseKind(m.Kind)
		s := l.spell(kind, m.Text)
		if s == nil {
			continue
		}
		if _, found := at[s]; !found {
			at[s], drafts = len(drafts), append(drafts, draft{use: use{spelling: s}})
		}
		u := &drafts[at[s]]
		u.add(m, facts.Sentences[m.Sentence])
		for _, r := range slices.Concat(m.Cites, m.Credits) {
			if p.references[r] != nil && !slices.ContainsFunc(u.votes, func(v vote) bool { return int(v.reference) == r }) {
				u.votes = append(u.votes, vote{reference: int32(r), sentence: int32(m.Sentence)})
			}
		}
		if kind == marker.Dataset && len(datasets[m.Sentence]) < 20 {
			for _, other := range datasets[m.Sentence] {
				if pair := [2]*spelling{other, s}; other.key != s.key && alike(other.key, s.key) && !slices.Contains(p.together, pair) {
					p.together = append(p.together, pair)
				}
			}
			datasets[m.Sentence] = append(datasets[m.Sentence], s)
		}
	}
	for _, d := range facts.Definitions {
		p.definitions = append(p.definitions, definition{l.intern(names.Fold(strings.TrimSuffix(d.Short, "s"))), l.intern(d.Long)})
	}
	drafts = slices.DeleteFunc(drafts, func(u draft) bool { return !u.used() && len(u.votes) == 0 && !u.claimed })
	p.uses = make([]use, len(drafts))
	for i, u := range drafts {
		p.uses[i] = u.use
		for _, v := range u.votes {
			p.votes = append(p.votes, vote{int32(i), v.reference, v.sentence})
		}
	}
}

func (u *use) add(m extract.Mention, sentence string) {
	rank := uint8(1)
	switch m.Chapter {
	case marker.Methodology.String():
		u.methodology, rank = min(u.methodology, 60000)+1, 4
	case marker.Experiment.String():
		u.experiment, rank = min(u.experiment, 60000)+1, 4
	}
	if rank == 4 && m.Place == "" {
		rank += 2
	}
	if m.Role == marker.Compared {
		u.compared, rank = true, rank+3
		if m.Place == marker.InTable {
			u.tables |= 1 << (uint(m.Table) % 32)
		}
	} else if len(m.Cites) > 0 {
		rank++
	}
	if rank > u.rank {
		u.rank, u.sentence = rank, int32(m.Sentence)
	}
	u.claimed = u.claimed || m.Role == marker.Proposed
	u.typed = u.typed || (u.spelling.kind == marker.Dataset || names.Coined(u.spelling.text) && u.spelling.kind == marker.Method) && calledDataset(sentence, u.spelling.text)
}

func calledDataset(sentence, name string) bool {
	_, after, _ := strings.Cut(sentence, name)
	next, _, _ := strings.Cut(strings.TrimLeft(after, ") "), " ")
	return slices.Contains([]string{"dataset", "corpus"}, strings.ToLower(strings.TrimRight(next, ".,;:)")))
}

// alike reports whether two keys begin or end with the same three letters.
func alike(a, b string) bool {
	return min(len(a), len(b)) >= 3 && (a[:3] == b[:3] || a[len(a)-3:] == b[len(b)-3:])
}

// voteByTitles counts "X: a method for..." in the bibliography as a vote for X, where the text has none.
func (p *paper) voteByTitles() {
	heads := map[string]int{}
	for i, w := range p.cited {
		if w != nil && w.head != "" {
			heads[w.head] = i
		}
	}
	for _, v := range p.votes {
		delete(heads, singular(p.uses[v.name].spelling.key))
	}
	for i, u := range p.uses {
		if r, found := heads[singular(u.spelling.key)]; found && u.spelling.kind != marker.Task && !u.claimed {
			p.votes = append(p.votes, vote{int32(i), int32(r), u.sentence})
		}
	}
	p.votes = slices.Clone(slices.DeleteFunc(p.votes, func(v vote) bool { return p.voted(v) == p.work() }))
	slices.SortStableFunc(p.votes, byName)
}

func singular(key string) string { return strings.TrimSuffix(key, "s") }
