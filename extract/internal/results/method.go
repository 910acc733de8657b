package results

import (
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

// method is what a row, or a column, gives the scores of.
type method struct {
	name  string
	own   bool
	cites []int
}

var (
	// leftCitation is one that the reader did not mark.
	leftCitation = regexp.MustCompile(`\[[\d, –-]*\]?|\([^()]*(et al|[a-z],? (19|20)\d\d)[^()]*\)?`)
	numbering    = regexp.MustCompile(`^(\(?[a-z]\)|\(?\d{1,2}[).:]) `)
	// change begins a label that only says how a row differs from one above it.
	change    = regexp.MustCompile(`(?i)^(\+|[-–−] ?\pL|w/o?\.? ?|w\.o?\.? |with(out)? |no )`)
	oursAside = regexp.MustCompile(`(?i)[(\[] ?(ours?|proposed|this (work|paper|study))( (method|model|approach))?\.? ?[)\]]|` +
		`[,;] ?ours\b|\bours[,;] ?`)
	oursPhrase = regexp.MustCompile(`(?i)\b((our |the )?proposed|ours?|this (work|paper|study))\b` +
		`( (method|model|approach|system|network|framework|algorithm|results?)s?\b)?`)
)

// readMethods reads the facet that names the methods.
func (r *reader) readMethods(f *facet, facets []*facet, all []meaning) {
	var base method
	var groups *facet
	if f.ofRows && facets[0].isGroup && f != facets[0] {
		groups = facets[0]
	}
	for i, printed := range f.labels {
		known := r.label(printed.Text)
		m := r.methodOf(known, printed.Cited)
		m.cites = printed.Cites
		if groups != nil {
			group := r.label(groups.labels[i].Text)
			m.own = m.own || group.ours && !printed.Cited && len(wordsOf(group.text)) <= 3
			if (i == 0 || groups.labels[i-1].Text != groups.labels[i].Text) && len(group.methods) > 0 {
				base = r.methodOf(group, groups.labels[i].Cited)
			}
		}
		if trimmed := strings.TrimLeft(printed.Text, " *†‡?"); change.MatchString(trimmed) {
			m = base.changed(m, trimmed)
		} else {
			base = m
		}
		all[i].method = m
		all[i].noScore = all[i].noScore || known.gain || known.cost && len(known.methods) == 0 && strings.HasPrefix(known.text, "#")
		if known.average {
			all[i].method = method{}
		}
	}
}

// changed returns the method of a row such as "+ dropout", which stands under its base.
func (base method) changed(m method, printed string) method {
	if base.name == "" {
		return method{own: m.own}
	}
	if first := []rune(printed)[0]; strings.ContainsRune("-–−", first) {
		m.name = "- " + m.name
	}
	m.name, m.own = base.name+" "+m.name, m.own || base.own && len(m.cites) == 0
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
	if known.ours {
		return method{name: r.own.named(name), own: true}
	}
	if !strings.ContainsFunc(names.Fold(name), func(r rune) bool { return r > '9' }) {
		return method{}
	}
	return method{name: name, own: r.own.isIn(name, cited)}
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
		slices.ContainsFunc(strings.Fields(rest)[:min(1, len(strings.Fields(rest)))], names.Coined) && !strings.ContainsAny(text[at[1]:at[1]+2], "(+")
	switch {
	case rest != "" && (o.isIn(rest, false) || isAdjective):
		return rest
	case o.main == "":
		return text
	}
	return text[:at[0]] + o.main + text[at[1]:]
}
