package link

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

var (
	// A size says which member of a family is meant: ResNet-50, BERT-large, ViT-B/16.
	size    = regexp.MustCompile(`(?i)^(.*?[\pL+]|.*?\d\b)(?:[ _/-]*\d{2,4}|[ _-]*(?:base|large|small|tiny|huge|medium)|[ -][BSLTH](?:[/-]\d+)?|[ -]B\d)(?:[ -](?:un)?cased)?$`)
	version = regexp.MustCompile(`(?i)^(.*?\pL)[ _-]*v?\d(?:\.\d)?[sx]?$`)
	part    = regexp.MustCompile(`(?i)^(.+?)[ -](?:(networks?|nets?|modules?|blocks?|encoders?|decoders?|detectors?|classifiers?|features?|cells?|units?|heads?)|` +
		`layers?|functions?|operations?|operators?|mechanisms?|activations?|activation functions?|non-?linearit(?:y|ies)|(?:word )?(?:embeddings?|vectors)|regulari[sz]ation|optimi[sz]ation)$`)
	portion = regexp.MustCompile(`(?i)^(.+?)[ _-](?:(?:object |image )?(?:classification|detection)|(?:train|val|test|trainval|minival)[ -]?(?:dev|std)?[ -]?\d*k?)$`)
	edition = regexp.MustCompile(`^(.*?\pL)[ '_-]*((?:19|20)\d\d|\d+(?:\.\d)?[kKmM]?)$`)
)

// joinVariants joins a name with its family (appendix A.1 and A.2), unless it has an origin of its own.
func (l *Linker) joinVariants() {
	roots, beside := l.roots(), l.sideBySide()
	slices.SortStableFunc(roots, func(a, b *form) int { return cmp.Compare(len(a.key), len(b.key)) })
	for _, f := range roots {
		switch {
		case f.parent != nil:
		case f.kind == marker.Method:
			l.joinMethod(f)
		case f.kind == marker.Dataset:
			if m := portion.FindStringSubmatch(f.text); m != nil {
				if whole := l.find(f.kind, names.Fold(m[1])); whole != nil && whole.kind == f.kind && whole.papers > f.papers && !f.ownOrigin(whole, 1) {
					f.joinTo(whole)
					continue
				}
			}
			m := edition.FindStringSubmatch(f.text)
			if m == nil || 6*beside.numbered[f] >= f.papers {
				continue
			}
			year := len(m[2]) == 4 && m[2][0] <= '2' && m[2][1] != '.'
			if bare := l.find(f.kind, names.Fold(m[1])); bare != nil && bare.kind == f.kind && bare.papers >= f.papers && (f.sameOrigin(bare) || year && len(f.votes) == 0) {
				f.joinTo(bare)
			}
		}
	}
}

func (l *Linker) joinMethod(f *form) {
	foreign := func(family *form) bool {
		return f.ownOrigin(family, min(2, (f.papers+1)/2)) && (len(family.votes) > 0 || f.claims > 0) || f.claims > 0 && len(f.votes) == 0 && family.claims == 0
	}
	if m := size.FindStringSubmatch(f.text); m != nil && len(m[1]) > 1 {
		if family := l.stem(f.kind, names.Fold(m[1])); family.papers == 0 && len(m[1]) > 2 || family.papers > 0 && family.kind == f.kind && !foreign(family) && f.key != family.key {
			family.text = cmp.Or(family.text, m[1])
			f.joinTo(family)
			return
		}
	}
	if m := version.FindStringSubmatch(f.text); m != nil {
		if family := l.find(f.kind, names.Fold(m[1])); family != nil && f.sameOrigin(family) && !f.votes.top().names(f.key) {
			f.joinTo(family)
		}
	} else if m := part.FindStringSubmatch(f.text); m != nil {
		family := l.find(f.kind, names.Fold(m[1]))
		if family != nil && family.kind == f.kind && (f.sameOrigin(family) || !foreign(family) && (names.Coined(m[1]) || m[2] == "" && family.papers >= f.papers)) {
			f.joinTo(family)
		}
	}
}

// neighbours counts the papers that name two datasets in one sentence, and so take them for two.
type neighbours struct {
	pairs    map[[2]*form]int
	numbered map[*form]int // beside one that differs only in its number
}

var digits = regexp.MustCompile(`\d+k?`)

func (l *Linker) sideBySide() neighbours {
	n := neighbours{map[[2]*form]int{}, map[*form]int{}}
	for _, p := range l.papers {
		for _, pair := range p.together {
			a, b := l.find(marker.Dataset, pair[0].key), l.find(marker.Dataset, pair[1].key)
			n.pairs[[2]*form{a, b}]++
			n.pairs[[2]*form{b, a}]++
			if x, y := pair[0].key, pair[1].key; digits.MatchString(x) && digits.MatchString(y) && digits.ReplaceAllString(x, "") == digits.ReplaceAllString(y, "") {
				n.numbered[a]++
				n.numbered[b]++
			}
		}
	}
	return n
}

// joinDatasets joins the longer and shorter names of one dataset, as MS COCO and COCO. They must have
// one origin and the same numbers, and papers must not list them side by side.
func (l *Linker) joinDatasets() {
	byOrigin, beside := map[*Work][]*form{}, l.sideBySide()
	for _, f := range l.roots() {
		w := f.votes.top()
		if f.kind != marker.Dataset || w == nil {
			continue
		}
		at := slices.IndexFunc(byOrigin[w], func(major *form) bool {
			short, long := f, major
			if len(short.key) > len(long.key) {
				short, long = long, short
			}
			return 8*beside.pairs[[2]*form{f, major}] < f.papers && (extends(long, short, w) || abridges(short.key, long.key))
		})
		if at >= 0 {
			f.joinTo(byOrigin[w][at])
		} else if len(byOrigin[w]) < 8 {
			byOrigin[w] = append(byOrigin[w], f)
		}
	}
}

// extends reports whether a name only adds words of its origin's title, or an owner in capitals, to a shorter one.
func extends(long, short *form, origin *Work) bool {
	before, after, found := strings.Cut(long.key, short.key)
	if !found || len(short.key) < 3 || strings.ContainsAny(before+after, "0123456789+") || len(long.text) < len(before) {
		return false
	}
	owner := long.text[:len(before)]
	return (before == "" || origin.names(before) || len(before) > 1 && owner == strings.ToUpper(owner)) && (after == "" || len(after) > 2 && origin.names(after))
}

// abridges reports whether a key leaves letters out of the middle of a longer one, as MNLI does of MultiNLI.
func abridges(short, long string) bool {
	if len(short) < 4 || len(long) < len(short)+3 || short[0] != long[0] || short[len(short)-1] != long[len(long)-1] || strings.Contains(long, short) ||
		!slices.Equal(digits.FindAllString(short, -1), digits.FindAllString(long, -1)) {
		return false
	}
	for i := 0; i < len(long) && short != ""; i++ {
		if long[i] == short[0] {
			short = short[1:]
		}
	}
	return short == ""
}

// names reports whether some words of the work's title spell a key.
func (w *Work) names(key string) bool {
	key, words := singular(key), names.Words(w.Title)
	for i := range words {
		for j, run := i, ""; j < len(words) && strings.HasPrefix(key, run); j++ {
			if run += words[j]; singular(run) == key {
				return true
			}
		}
	}
	return false
}
