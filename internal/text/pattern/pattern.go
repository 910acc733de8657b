// Package pattern is package regexp for expressions that most texts fail.
//
// Package regexp takes microseconds to find that a name has no match, since it tries each alternative at each letter. A Pattern
// first asks an automaton, which takes one step for a letter, and leaves only the texts that match to package regexp.
package pattern

import (
	"regexp"
	"sync"
)

// Pattern gives the answers of its Regexp. Several goroutines may use it.
type Pattern struct {
	*regexp.Regexp
	automaton func() *automaton // made on first use
}

// MustCompile is regexp.MustCompile.
func MustCompile(expression string) *Pattern {
	return &Pattern{Regexp: regexp.MustCompile(expression), automaton: sync.OnceValue(func() *automaton { return newAutomaton(expression) })}
}

func (p *Pattern) fails(text string) bool { return p.automaton().judge(text) == failing }

// MatchString reports whether the text holds a match.
func (p *Pattern) MatchString(text string) bool {
	verdict := p.automaton().judge(text)
	return verdict == matching || verdict == undecided && p.Regexp.MatchString(text)
}

// FindString returns the first match, or "".
func (p *Pattern) FindString(text string) string {
	if p.fails(text) {
		return ""
	}
	return p.Regexp.FindString(text)
}

// FindStringIndex returns where the first match starts and ends, or nil.
func (p *Pattern) FindStringIndex(text string) []int {
	if p.fails(text) {
		return nil
	}
	return p.Regexp.FindStringIndex(text)
}

// FindStringSubmatch returns the first match and its groups, or nil.
func (p *Pattern) FindStringSubmatch(text string) []string {
	if p.fails(text) {
		return nil
	}
	return p.Regexp.FindStringSubmatch(text)
}

// FindStringSubmatchIndex returns where the first match and its groups start and end, or nil.
func (p *Pattern) FindStringSubmatchIndex(text string) []int {
	if p.fails(text) {
		return nil
	}
	return p.Regexp.FindStringSubmatchIndex(text)
}

// FirstGroup returns the first group of the first match, or "".
func (p *Pattern) FirstGroup(text string) string {
	if m := p.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}

// FindAllString returns up to n matches, or all for -1.
func (p *Pattern) FindAllString(text string, n int) []string {
	if p.fails(text) {
		return nil
	}
	return p.Regexp.FindAllString(text, n)
}

// FindAllStringIndex returns where those start and end.
func (p *Pattern) FindAllStringIndex(text string, n int) [][]int {
	if p.fails(text) {
		return nil
	}
	return p.Regexp.FindAllStringIndex(text, n)
}

// FindAllStringSubmatch returns those with their groups.
func (p *Pattern) FindAllStringSubmatch(text string, n int) [][]string {
	if p.fails(text) {
		return nil
	}
	return p.Regexp.FindAllStringSubmatch(text, n)
}

// FindAllStringSubmatchIndex returns where those and their groups start and end.
func (p *Pattern) FindAllStringSubmatchIndex(text string, n int) [][]int {
	if p.fails(text) {
		return nil
	}
	return p.Regexp.FindAllStringSubmatchIndex(text, n)
}

// ReplaceAllString replaces each match by a template, in which $1 is its first group.
func (p *Pattern) ReplaceAllString(text, template string) string {
	if p.fails(text) {
		return text
	}
	return p.Regexp.ReplaceAllString(text, template)
}

// ReplaceAllStringFunc replaces each match by what a function makes of it.
func (p *Pattern) ReplaceAllStringFunc(text string, replace func(string) string) string {
	if p.fails(text) {
		return text
	}
	return p.Regexp.ReplaceAllStringFunc(text, replace)
}
