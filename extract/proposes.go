package extract

import (
	"cmp"
	"slices"
	"strings"

	"github.com/xrash/smetrics"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// named is all mentions of one name, in its short and its long form.
type named struct {
	key       string
	mentions  []*Mention
	spellings map[string]int // how often each stands outside headings
	count     int            // their sum
	claimed   bool
	cited     bool
	upFront   bool // it stands in the title or the abstract
}

const (
	// How often a paper names a part of its method, outside headings. What it says less often is a description.
	// Plain words need more mentions than a coined name to show that they are one.
	minPartMentions, minPhraseMentions = 3, 5
	// minSlipLetters is the length from which a rare name may be a misspelling of a frequent one, by at most maxSlips letters.
	minSlipLetters, maxSlips = 6, 2
)

// settleProposals makes Proposes of the main name, which may be empty, and of the named parts among the names that the judge took for
// the paper's own. Without a main name it has no parts. Afterwards only those names have the role "proposed".
func (p *Paper) settleProposals(mainName string) {
	all, keyOf := p.namesByUse()
	p.Proposes = []string{}
	var own []*named
	if at := slices.IndexFunc(all, func(n *named) bool { return n.key == keyOf(mainName) }); at >= 0 {
		all[at].claim()
		own = append(own, all[at])
		mainName = all[at].spelling(func(text string) bool { return names.Fold(text) == names.Fold(mainName) }, mainName)
	}
	if mainName != "" {
		p.Proposes = append(p.Proposes, mainName)
	}
	rivals := p.rivals(keyOf)
	for _, n := range all {
		switch {
		case slices.Contains(own, n):
		case n.count == 0 && !n.cited: // a heading such as "SHOWCASES" is no use
			n.each(func(m *Mention) { m.Role, m.Chapter = "", marker.Other.String() })
		case !n.claimed || n.joinsOneOf(own):
		case n.cited || rivals[n.key] || mainName == "":
			n.disclaim(false)
		case n.isDescription(own):
			n.disclaim(true)
		case n.count < minPartMentions && !n.upFront:
			n.disclaim(slices.ContainsFunc(own, n.misspells))
		default:
			own = append(own, n)
			p.addPart(n.spelling(func(text string) bool { return singularKey(text) == n.key }, n.mentions[0].Text))
		}
	}
}

// addPart lists a name, unless it is only a size or a numbered setting of one that is listed.
func (p *Paper) addPart(name string) {
	isSizeOf := func(listed string) bool {
		rest, opens := strings.CutPrefix(names.Fold(name), names.Fold(listed))
		return opens && (vocab.IsSize(rest) || strings.Trim(rest, "v0123456789") == "" || vocab.WithoutCheckpoint(name) == listed)
	}
	if !slices.ContainsFunc(p.Proposes, isSizeOf) {
		p.Proposes = append(p.Proposes, name)
	}
}

func singularKey(text string) string {
	return names.Fold(strings.TrimSuffix(names.Trim(marker.Method, text), "s"))
}

// namesByUse returns the names but for tasks, the most mentioned first, and the function that gives a text its name's key.
func (p *Paper) namesByUse() (all []*named, keyOf func(string) string) {
	short := map[string]string{}
	for _, d := range p.Definitions {
		short[singularKey(d.Long)] = singularKey(d.Short)
	}
	keys := map[string]string{} // by spelling
	keyOf = func(text string) string {
		if _, known := keys[text]; !known {
			key := singularKey(text)
			keys[text] = cmp.Or(short[key], key)
		}
		return keys[text]
	}
	byKey := map[string]*named{}
	for i := range p.Mentions {
		m := &p.Mentions[i]
		key := keyOf(m.Text)
		if key == "" || m.Kind == marker.Task.String() {
			continue
		}
		if byKey[key] == nil {
			byKey[key] = &named{key: key, spellings: map[string]int{}}
			all = append(all, byKey[key])
		}
		byKey[key].add(m)
	}
	slices.SortStableFunc(all, func(a, b *named) int { return b.count - a.count })
	return all, keyOf
}

func (n *named) add(m *Mention) {
	n.mentions = append(n.mentions, m)
	if m.Place != marker.InHeading {
		n.spellings[m.Text]++
		n.count++
	}
	n.claimed = n.claimed || m.Role == marker.Proposed
	n.cited = n.cited || len(m.Cites)+len(m.Credits) > 0
	n.upFront = n.upFront || m.Place == marker.InTitle || m.Place == marker.InAbstract
}

// rivals returns the keys of the methods that the paper's comparisons give only as another's.
func (p *Paper) rivals(keyOf func(string) string) map[string]bool {
	rivals := map[string]bool{}
	for _, r := range p.Results {
		key := keyOf(string(r.Method))
		if _, seen := rivals[key]; r.Own || !seen && r.TableKind == Comparison {
			rivals[key] = !r.Own
		}
	}
	return rivals
}

// spelling returns the name's most frequent spelling among those that fit.
func (n *named) spelling(fits func(string) bool, otherwise string) string {
	best := otherwise
	most := 0
	for _, m := range n.mentions {
		if n.spellings[m.Text] > most && fits(m.Text) {
			best, most = m.Text, n.spellings[m.Text]
		}
	}
	return best
}

func (n *named) each(change func(*Mention)) {
	for _, m := range n.mentions {
		change(m)
	}
}

// claim makes the name the paper's own, by its first mention in the abstract or else its first of all.
func (n *named) claim() {
	n.each(func(m *Mention) { m.General = false })
	if !n.claimed {
		n.mentions[max(0, slices.IndexFunc(n.mentions, func(m *Mention) bool { return m.Place == marker.InAbstract }))].Role = marker.Proposed
	}
}

// disclaim takes the paper's claim off the name.
func (n *named) disclaim(isDescription bool) {
	n.each(func(m *Mention) {
		if m.General = isDescription; isDescription || m.Role == marker.Proposed {
			m.Role = ""
		}
	})
}

func (n *named) isCoined() bool {
	return slices.ContainsFunc(n.mentions, func(m *Mention) bool {
		isShouted := m.Place == marker.InHeading || m.Place == marker.InTitle && strings.Contains(m.Text, " ")
		return !isShouted && names.Coined(m.Text)
	})
}

// isDescription reports whether a name of plain words is rare, or only another wording of one of the paper's own.
func (n *named) isDescription(own []*named) bool {
	isWording := func(other *named) bool {
		return !other.isCoined() && (strings.Contains(n.key, other.key) || strings.Contains(other.key, n.key))
	}
	isOneWord := len(names.Words(n.mentions[0].Text)) == 1
	return !n.isCoined() && (n.count < minPhraseMentions && (!isOneWord || !n.upFront) || slices.ContainsFunc(own, isWording))
}

func (n *named) misspells(other *named) bool {
	return len(other.key) >= minSlipLetters && smetrics.WagnerFischer(n.key, other.key, 1, 1, 1) <= maxSlips
}

// joinsOneOf turns a scrap around one of some coined names, such as "representation ZorbNet" or "ZorbNet block", into that name.
// It reports whether it did. A variant that is named often, such as "ZorbNet-f", is no scrap.
func (n *named) joinsOneOf(own []*named) bool {
	for _, other := range own {
		name := other.spelling(names.Coined, "")
		isScrap := func(m *Mention) bool {
			before, after, holds := strings.Cut(m.Text, name)
			rest := before + after
			describes := rest == strings.ToLower(rest) && slices.Contains(strings.Fields(m.Text), name) && !strings.ContainsAny(rest, "+0123456789")
			return holds && (describes || n.count < minPartMentions)
		}
		if name != "" && slices.ContainsFunc(n.mentions, isScrap) {
			n.each(func(m *Mention) {
				if m.Role = ""; strings.Contains(m.Text, name) {
					m.Text, m.Kind = name, other.mentions[0].Kind
				} else {
					m.General = true
				}
			})
			return true
		}
	}
	return false
}
