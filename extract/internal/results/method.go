package results

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/text/names"
)

// method is what a row, or a column, gives the scores of.
type method struct {
	name  string
	own   bool
	cited bool
	cites []int
}

var (
	// leftCitation is one that the reader did not mark.
	leftCitation = regexp.MustCompile(`\[\d[\d, –-]*\]?|\([^()]*(et al|[a-z],? (19|20)\d\d)[^()]*\)?`)
	numbering    = regexp.MustCompile(`^(\(?[a-z]\)|\(?\d{1,2}[).:]) `)
	// change begins a label that only says how a row differs from one above it.
	change = regexp.MustCompile(`(?i)^(\+|[-–−] ?\pL|w/o?\.? ?|w\.o?\.? |with(out)? |no )`)
	// removal is a change that papers make only to their own method.
	removal    = regexp.MustCompile(`(?i)^(w/o|w\.o|without)`)
	wholeModel = regexp.MustCompile(`(?i)^(full|final|complete) (model|method|system)$`)
	oursAside  = regexp.MustCompile(`(?i)[(\[] ?(ours?|proposed|this (work|paper|study))( (method|model|approach))?\.? ?[)\]]|` +
		`[,;] ?ours\b|\bours[,;] ?`)
	oursPhrase = regexp.MustCompile(`(?i)\b((our |the )?proposed|ours?|this (work|paper|study))\b` +
		`( (method|model|approach|system|network|framework|algorithm|results?)s?\b)?`)
)

// readMethods reads the facet that names the methods.
func (r *reader) readMethods(f *facet, t table, all []meaning) {
	var base method
	groups := make([]grid.Label, len(f.labels))
	if f.ofRows && t.facets[0].isGroup && f != t.facets[0] {
		groups = t.facets[0].labels
	}
	ownFrom := r.ownRows(f)
	for i, printed := range f.labels {
		known, group := r.label(printed.Text), r.label(groups[i].Text)
		if name := known.methodOfMetric(); name != "" && !f.ofRows {
			all[i].addMetric(known.metricName)
			all[i].lower = cmp.Or(known.lower, all[i].lower)
			known = r.label(name)
		}
		m := r.methodOf(known, printed.Cited)
		m.cites = printed.Cites
		m.own = m.own || !m.cited && (i >= ownFrom || group.headsOwnRows()) && !r.isYardstick(known)
		if (i == 0 || groups[i-1].Text != groups[i].Text) && len(group.methods) > 0 {
			base = r.methodOf(group, groups[i].Cited)
		}
		if m, base = r.under(base, m, printed.Text); known.average {
			m = method{}
		}
		all[i].method = m
		all[i].noScore = all[i].noScore || known.isNoMethod(f.ofRows)
	}
}

// headsOwnRows reports whether a group's label is like "Our models".
func (known *label) headsOwnRows() bool {
	const mostWords = 3
	return known.ours && strings.Count(known.text, " ") < mostWords
}

// isNoMethod reports whether a label among methods heads numbers that are no scores.
func (known *label) isNoMethod(ofRow bool) bool {
	return known.gain || known.isManyMethods() || known.cost && len(known.methods) == 0 && (!ofRow || known.text[0] == '#')
}

// under returns the method of a label that stands under a base, and the base for the next label.
func (r *reader) under(base, m method, printed string) (full, next method) {
	printed = strings.TrimLeft(printed, " *†‡?")
	if !change.MatchString(printed) {
		return m, m
	}
	if base.name == "" && removal.MatchString(printed) {
		base = method{name: r.own.main, own: true}
	}
	return base.changed(m, printed), base
}

var (
	bestSoFar  = regexp.MustCompile(`(?i)^((prev\w*\.?|prior) )?(sota|best|state.of.the.art)$`)
	nameInCell = regexp.MustCompile(`\((\p{Lu}[^()]+)\)$`)
)

// namedIn returns the method of a cell such as "80.1 (Alpha)" under the head "SOTA".
func (m method) namedIn(cell string) method {
	if strings.HasSuffix(cell, ")") && bestSoFar.MatchString(m.name) {
		if found := nameInCell.FindStringSubmatch(cell); found != nil {
			return method{name: tidy(leftCitation.ReplaceAllString(found[1], " "))}
		}
	}
	return m
}

// changed returns the method of a row such as "+ dropout", which stands under its base.
func (base method) changed(m method, printed string) method {
	if base.name == "" {
		return method{own: m.own}
	}
	if first := []rune(printed)[0]; strings.ContainsRune("-–−", first) {
		m.name = "- " + strings.TrimLeft(m.name, "-–− ")
	}
	m.name, m.own = base.name+" "+m.name, m.own || base.own && !m.cited
	return m
}

func (r *reader) methodOf(known *label, cited bool) method {
	name := known.text
	if strings.ContainsAny(name, "[(") {
		bare := tidy(leftCitation.ReplaceAllString(name, " "))
		if cited = cited || bare != name; bare != "" {
			name = bare
		}
	}
	if strings.ContainsAny(name, ").:") {
		name = numbering.ReplaceAllString(name, "")
	}
	if !cited && wholeModel.MatchString(name) {
		return method{name: cmp.Or(r.own.main, name), own: true}
	}
	if known.ours {
		return method{name: r.own.named(name), own: true}
	}
	if !strings.ContainsFunc(names.Fold(name), func(r rune) bool { return r > '9' }) {
		return method{}
	}
	return method{name: name, own: r.own.isIn(name, cited), cited: cited}
}

// named returns a label that says "ours" with the paper's name in that word's place, unless it has a name already.
func (o ownNames) named(text string) string {
	if bare := tidy(oursAside.ReplaceAllString(text, " ")); bare != text && bare != "" && !saysOurs(bare) {
		return bare
	}
	at := oursPhrase.FindStringIndex(text)
	if at == nil {
		return text
	}
	rest := tidy(text[:at[0]] + " " + text[at[1]:])
	isAdjective := at[0] == 0 && !strings.EqualFold(text[:at[1]], "ours") && strings.HasPrefix(text[at[1]:], " ") &&
		slices.ContainsFunc(strings.Fields(rest)[:min(1, len(strings.Fields(rest)))], names.Coined) &&
		!strings.ContainsAny(text[at[1]:at[1]+2], "(+")
	switch {
	case rest != "" && (o.isIn(rest, false) || isAdjective):
		return rest
	case o.main == "":
		return text
	}
	return text[:at[0]] + o.main + text[at[1]:]
}
