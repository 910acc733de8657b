// Package venue gives the many spellings of a conference or journal one name, and its CCF tier.
package venue

import (
	_ "embed"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"

	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

//go:embed venues.tsv
var table string

type venue struct {
	name, tier string
	pattern    *pattern.Pattern
	needles    []string
}

var venues = sync.OnceValue(func() []venue {
	var all []venue
	for line := range strings.Lines(table) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		cells := strings.Split(strings.TrimSpace(line), "\t")
		name, tier, expression := cells[0], cells[1], cells[2]
		tree, _ := syntax.Parse(expression, syntax.Perl) // MustCompile reports a bad one
		all = append(all, venue{name: name, tier: tier, pattern: pattern.MustCompile(expression), needles: needles(tree)})
	}
	return all
})

func (v venue) fits(words string) bool {
	holds := func(needle string) bool { return strings.Contains(words, needle) }
	return slices.ContainsFunc(v.needles, holds) && v.pattern.MatchString(words)
}

// needles returns strings of which every match holds one. Looking for them first is much quicker than matching.
func needles(re *syntax.Regexp) (all []string) {
	shortest := func(all []string) int {
		return len(slices.MinFunc(all, func(a, b string) int { return len(a) - len(b) }))
	}
	switch re.Op {
	case syntax.OpLiteral:
		return []string{string(re.Rune)}
	case syntax.OpAlternate, syntax.OpCapture:
		for _, sub := range re.Sub {
			all = append(all, needles(sub)...)
		}
		return all
	case syntax.OpConcat:
		for _, sub := range re.Sub {
			if own := needles(sub); all == nil || shortest(own) > shortest(all) {
				all = own
			}
		}
		return all
	}
	return []string{""}
}

var workshop = pattern.MustCompile(`\bworksh(ops?)?\b|\b(cvpr|iccv|eccv|wacv)w\b`)

const workshops = " Workshops"

// Find returns the usual abbreviation of the venue that text names, or "". A conference's
// workshops are a venue of their own. A work that was only submitted has none.
func Find(text string) string {
	words := strings.Join(names.Words(text), " ")
	if words == "" || strings.Contains(words, "submitted to") || strings.Contains(words, "under review") {
		return ""
	}
	for _, v := range venues() {
		if strings.EqualFold(v.name, text) {
			return v.name
		}
		if name, found := strings.CutSuffix(text, workshops); found && name == v.name {
			return Workshops(v.name)
		}
	}
	for _, v := range venues() {
		if v.fits(words) {
			if workshop.MatchString(words) {
				return Workshops(v.name)
			}
			return v.name
		}
	}
	return ""
}

// Tier returns A, B or C for a name that Find gives, or "" if the CCF does not list it.
func Tier(name string) string {
	for _, v := range venues() {
		if v.name == name {
			return v.tier
		}
	}
	return ""
}

// Volume returns what a bibliography calls the venue that Find has found in a text. The Findings of all ACL conferences count as
// one venue, but each conference has its own volume of them.
func Volume(name, text string) string {
	if series, found := strings.CutSuffix(name, " ACL"); found {
		for _, word := range names.Words(text) {
			if volume := series + " " + strings.ToUpper(word); word != "acl" && printed()[volume].Title != "" {
				return volume
			}
		}
	}
	return name
}
