package markers

import (
	"strings"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// suffixed matches a name as its stem and the suffix that tells it from its siblings: ResNet-50, ROUGE-L, NDCG@10, R50, IN-1k.
var suffixed = pattern.MustCompile(`^(\pL[\pL-]*?)(?:[ @_–-]*(\d+[kKM]?)|[-–]([A-Z])|@ ?([kK]))$`)

// maxShortStem is the most letters of a stem that was cut short for a table's head: R, RN, Res.
const maxShortStem = 3

// split is a spelling that has a suffix, with both parts folded.
type split struct {
	stem, suffix string
	form         *form
}

func splitSuffix(s *spelling) (parts split, found bool) {
	m := suffixed.FindStringSubmatch(s.text)
	if m == nil || s.kind == marker.Task {
		return split{}, false
	}
	return split{stem: names.Fold(m[1]), suffix: names.Fold(m[2] + m[3] + m[4]), form: s.form}, true
}

// Papers that do not give the long name follow those that do, if these are so many, and so large a share of all that write the short one.
const (
	usualShortPapers = 3
	usualShortShare  = 0.4
)

// resolveShortForms takes a forest in which nothing is joined yet. It gives a name such as R50 to the one that its paper
// writes in full, as ResNet-50. In another paper it may be RetinaNet-50, or neither.
func (t *forest) resolveShortForms() {
	meant := map[*form]*tally.Of[*form]{} // by the short form
	var shortForms []*form
	splits := map[*spelling]split{}
	for _, p := range t.papers {
		own := p.suffixedUses(splits)
		for i := range p.uses {
			short := splits[p.uses[i].spelling]
			long := t.writtenOut(short, own, p)
			if long == nil {
				continue
			}
			if meant[short.form] == nil {
				meant[short.form], shortForms = &tally.Of[*form]{}, append(shortForms, short.form)
			}
			meant[short.form].Add(long, 1)
			p.uses[i].spelling.cutShort = true
			r := usage{paper: p}
			r.add(i)
			r.leave(short.form, long)
		}
	}
	for _, short := range shortForms {
		for _, long := range *meant[short] {
			if long.N >= usualShortPapers && tally.AtLeast(long.N, usualShortShare, short.papers+meant[short].Total()) {
				short.joinTo(long.Value)
				break
			}
		}
	}
}

// suffixedUses returns the paper's spellings that have a suffix. It keeps the parts of all, which many papers share, in known.
func (p *paper) suffixedUses(known map[*spelling]split) (own []split) {
	for _, u := range p.uses {
		parts, seen := known[u.spelling]
		if !seen {
			parts, _ = splitSuffix(u.spelling)
			known[u.spelling] = parts
		}
		if parts.form != nil {
			own = append(own, parts)
		}
	}
	return own
}

// writtenOut returns the most used of the paper's names that a short one stands for, or nil. Failing one with the suffix,
// a bare name will do if other papers give it that suffix: a paper may say ROUGE in its text, and R-L in its table.
func (t *forest) writtenOut(short split, own []split, p *paper) (long *form) {
	if short.form == nil || len(short.stem) > maxShortStem || short.form.alone || p.defines(short.form.key) {
		return nil
	}
	consider := func(f *form) {
		if f != nil && !f.alone && mayShorten(short, f) && (long == nil || moreUsed(f, long) < 0) {
			long = f
		}
	}
	for _, other := range own {
		if other.suffix == short.suffix && shortens(short.stem, other.stem) {
			consider(other.form)
		}
	}
	if long != nil {
		return long
	}
	for _, u := range p.uses {
		if shortens(short.stem, u.spelling.key) {
			consider(t.forms[u.spelling.kind][u.spelling.key+short.suffix])
		}
	}
	return long
}

// mayShorten refuses what is likely chance. A single digit is a part of many names, such as T5, L2 and C4, so it serves only
// in a metric's name, where F1 and its like are shortened from nothing. The tagger knows little of the kind of a name such as R-L.
func mayShorten(short split, long *form) bool {
	if long.kind == marker.Metric {
		return short.stem != "f" && short.stem != "l" &&
			(short.form.kind == marker.Metric || len(short.form.votes) == 0 || !hasDigit(short.suffix))
	}
	return long.kind == short.form.kind && len(short.suffix) > 1 && !short.form.citedApartFrom(long, ownWorkVotes)
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// minShortened is the fewest letters that a short form leaves out. With fewer it is another name, as mAP is beside AP.
const minShortened = 2

// shortens reports whether a stem is the first letter of a longer one, with some of the others in their order.
func shortens(short, long string) bool {
	return len(long)-len(short) >= minShortened && short[0] == long[0] && holdsInOrder(long, short)
}

func holdsInOrder(long, letters string) bool {
	for i := 0; i < len(long) && letters != ""; i++ {
		if long[i] == letters[0] {
			letters = letters[1:]
		}
	}
	return letters == ""
}

// defines reports whether the paper spells an abbreviation out.
func (p *paper) defines(key string) bool {
	for _, d := range p.definitions {
		if d.short == key {
			return true
		}
	}
	return false
}
