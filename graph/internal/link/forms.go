package link

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

type formID struct {
	kind marker.Kind
	key  string
}

// form is the spellings that differ only in case and punctuation. Forms are joined into trees, and a
// root's counts are those of its tree.
type form struct {
	formID
	text          string // its most used spelling
	papers, typed int
	claims        int
	votes         votes
	long          string // what a sense of an abbreviation stands for
	alone         bool   // a correction keeps it apart
	rank          int32  // how often its text is used, then its place among the roots, and at last among the markers
	parent        *form
	marker        *Marker
}

func (f *form) root() *form {
	for f.parent != nil {
		f = f.parent
	}
	return f
}

func (f *form) joinTo(parent *form) {
	if f, parent = f.root(), parent.root(); f == parent || f.alone || parent.alone {
		return
	}
	f.parent, parent.papers, parent.claims = parent, parent.papers+f.papers, parent.claims+f.claims
	for w, n := range f.votes {
		parent.vote(w, n)
	}
}

func (f *form) vote(w *Work, n int) {
	if f.votes == nil {
		f.votes = votes{}
	}
	f.votes[w] += n
}

// unite joins two trees under the more used root.
func unite(a, b *form) {
	if a, b = a.root(), b.root(); moreUsed(a, b) < 0 {
		a, b = b, a
	}
	a.joinTo(b)
}

func moreUsed(a, b *form) int {
	if a.papers != b.papers {
		return b.papers - a.papers
	}
	return cmp.Or(strings.Compare(a.key, b.key), int(a.kind)-int(b.kind))
}

// roots returns the roots, the most used first.
func (l *Linker) roots() []*form {
	l.ranked = slices.DeleteFunc(l.ranked, func(f *form) bool { return f.parent != nil })
	slices.SortStableFunc(l.ranked, moreUsed) // this sort is quick when few have moved
	return slices.Clone(l.ranked)
}

func (l *Linker) find(kind marker.Kind, key string) *form {
	if f := l.forms[kind][key]; f != nil {
		return f.root()
	}
	return nil
}

func (l *Linker) countForms() {
	type ballot struct {
		*form
		*Work
	}
	seen := map[ballot]bool{}
	for _, p := range l.papers {
		p.voteByTitles()
		clear(seen)
		for i := range p.uses {
			u := &p.uses[i]
			if s := u.spelling; s.form == nil {
				s.form = l.stem(s.kind, s.key)
				s.key = s.form.key // one copy serves all
			}
			f := u.spelling.form
			if !seen[ballot{f, nil}] {
				f.papers, seen[ballot{f, nil}] = f.papers+1, true
			}
			if u.typed {
				f.typed++
			}
			if u.claimed {
				f.claims++
			}
			for _, v := range p.votesOf(i) {
				if b := (ballot{f, p.voted(v)}); !seen[b] {
					f.vote(b.Work, 1)
					seen[b] = true
				}
			}
			if u.spelling.number++; u.spelling.number > f.rank {
				f.rank, f.text = u.spelling.number, u.spelling.text
			}
		}
	}
	slices.SortFunc(l.ranked, moreUsed)
}

// ownOrigin reports whether papers cite a work for f that they hardly cite for other.
func (f *form) ownOrigin(other *form, least int) bool {
	w := f.votes.top()
	return f.votes[w] >= least && 5*f.votes[w] >= 2*f.votes.total() && 4*other.votes[w] < max(1, other.votes[other.votes.top()])
}

func (f *form) sameOrigin(other *form) bool {
	w := f.votes.top()
	return w != nil && w == other.votes.top()
}

// joinKinds gives a name the kind that most papers give it, unless the evidence shows two things.
func (l *Linker) joinKinds() {
	first := map[string]*form{}
	for _, f := range l.roots() {
		major := first[f.key]
		switch {
		case major == nil:
			first[f.key] = f
		case f.kind == marker.Dataset && !f.sameOrigin(major) && f.typed >= min(2, f.papers) && 3*f.typed >= f.papers && f.ownOrigin(major, 1):
		case f.kind != marker.Task && major.kind != marker.Task && f.ownOrigin(major, 2) && major.ownOrigin(f, 0) && len(major.votes) > 0:
		default:
			f.joinTo(major)
		}
	}
}

func (l *Linker) joinPlurals() {
	for _, f := range l.roots() {
		if !strings.HasSuffix(f.text, "s") || len(f.key) < 3 {
			continue
		}
		for _, key := range []string{singular(f.key), strings.TrimSuffix(f.key, "es"), strings.TrimSuffix(f.key, "ies") + "y"} {
			one := l.find(f.kind, key)
			if one != nil && one != f && (len(key) > 3 || names.Coined(f.text)) && (!f.ownOrigin(one, 3) || !one.ownOrigin(f, 3)) {
				unite(f, one)
				break
			}
		}
	}
}

var endings = regexp.MustCompile(`(?:(p)ping|(l)ling|ing|(n)al|(i)[sz]ation|s)\b`)

// joinInflections joins plain phrases that differ in their endings, as "horizontal flip" and "horizontal flipping".
func (l *Linker) joinInflections() {
	first := map[formID]*form{}
	for _, f := range l.roots() {
		if !strings.Contains(f.text, " ") || f.text != strings.ToLower(f.text) {
			continue
		}
		id := formID{f.kind, names.Fold(endings.ReplaceAllString(f.text, "$1$2$3$4"))}
		if major := first[id]; major == nil {
			first[id] = f
		} else if !conflict(f, major) {
			f.joinTo(major)
		}
	}
}

var clipped = strings.NewReplacer("convolutionalnetwork", "convnet", "convolutional", "conv", "convolution", "conv", "normalization", "norm", "normalisation", "norm",
	"bidirectional", "bi", "fullyconnectedlayer", "fc", "fullyconnected", "fc", "fclayer", "fc", "entropyloss", "entropy")

// joinClipped joins methods that differ in a word that authors often cut short, as BatchNorm and batch normalization.
func (l *Linker) joinClipped() {
	first := map[string]*form{}
	for _, f := range l.roots() {
		if f.kind != marker.Method {
			continue
		}
		key := clipped.Replace(f.key)
		if f.text == strings.ToLower(f.text) {
			key = singular(key)
		}
		if major := first[key]; major == nil {
			first[key] = f
		} else if clipped.Replace(f.key+" "+major.key) != f.key+" "+major.key && !conflict(f, major) {
			f.joinTo(major)
		}
	}
}

var (
	fMeasure     = regexp.MustCompile(`\b(f ?1|f ?(score|measure)s?|m[ai]cro ?f1?|f1score)\b`)
	plainWord    = regexp.MustCompile(`accurac|recall|precision|speed|error rate`)
	cutOff       = regexp.MustCompile(`@ ?[kKnN]\b|\d`)
	shortMetrics = map[string]string{"acc": "accuracy", "topacc": "accuracy", "prec": "precision", "rec": "recall", "ppl": "perplexity"}
	plainNames   = map[string]string{"accurac": "accuracy", "error rate": "errorrate"}
)

// joinMetrics follows the paper's appendix A.3, but a metric with an abbreviation of its own, as
// word error rate has, stays itself.
func (l *Linker) joinMetrics() {
	defined := map[string]int{}
	for _, p := range l.papers {
		for _, d := range p.definitions {
			defined[singular(names.Fold(d.long))]++
		}
	}
	for _, f := range l.roots() {
		if f.kind != marker.Metric {
			continue
		}
		words, key := strings.Join(names.Words(f.text), " "), names.Fold(cutOff.ReplaceAllString(f.text, ""))
		fields := strings.Fields(f.text)
		capitals := slices.DeleteFunc(slices.Clone(fields), func(w string) bool { return !names.Short(w) || l.find(f.kind, names.Fold(w)) == nil })
		switch plain := plainWord.FindString(words); {
		case fMeasure.MatchString(words):
			key = "fmeasure"
		case shortMetrics[key] != "":
			key = shortMetrics[key]
		case len(capitals) == 1 && len(fields) == 2 && strings.EqualFold(fields[0], "mean") && l.find(f.kind, "m"+names.Fold(fields[1])) != nil:
			key = "m" + names.Fold(fields[1])
		case strings.Contains(f.text, "@") && (key == "r" || key == "p"):
			key = map[string]string{"r": "recall", "p": "precision"}[key]
		case strings.Contains(words, "average precision") || plain != "accurac" && 5*defined[singular(f.key)] >= f.papers:
		case plain != "":
			key = cmp.Or(plainNames[plain], plain)
		case len(capitals) == 1 && !token.Set("rate ratio error")[strings.ToLower(fields[len(fields)-1])]:
			key = names.Fold(cutOff.ReplaceAllString(capitals[0], ""))
		}
		if family := l.stem(f.kind, key); len(key) > 1 && family.kind == f.kind {
			f.joinTo(family)
		}
	}
}

// stem returns the root for a key, which no paper need spell so.
func (l *Linker) stem(kind marker.Kind, key string) *form {
	f := l.forms[kind][key]
	if f == nil {
		f = &form{formID: formID{kind, key}}
		l.forms[kind][key], l.ranked = f, append(l.ranked, f)
	}
	return f.root()
}

// keepRoots frees all that making markers does not need.
func (l *Linker) keepRoots(works []*Work) {
	for _, w := range works {
		w.surnames = nil
	}
	clear(l.forms[:])
	for _, p := range l.papers {
		p.together, p.definitions = nil, nil
		for _, u := range p.uses {
			u.spelling.form = u.spelling.form.root()
			u.spelling.form.votes, u.spelling.number = nil, 0
		}
	}
}
