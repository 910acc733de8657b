// Package references finds the reference lists of a PDF, cuts them into entries and reads each.
package references

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/cite"
	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/extract/internal/pdf/scripts"
)

// List is a paper's references, and its other lines.
type List struct {
	References    []doc.Reference
	Before, After []layout.Line // the main text, and the annex
	// Text makes one text of lines, with its citations, pages and formulas.
	Text func([]layout.Line) doc.Text
}

// part is the text that one list serves: that between the list before and itself.
type part struct {
	index *cite.Index
	top   []layout.Line // its lines on the page where it starts
}

// Read finds the reference lists among a paper's lines.
func Read(pages *layout.Document, lines []layout.Line) List {
	var result List
	var parts []part
	lists := findLists(pages, lines)
	done := 0
	for i, found := range lists {
		served := lines[done:found.start]
		if i == 0 || len(result.After) == 0 && found.firstNumber > 1 && slices.ContainsFunc(served, isMethodsHeading) {
			result.Before = slices.Concat(result.Before, served, found.floats)
		} else {
			result.After = slices.Concat(result.After, served, found.floats)
		}
		p := part{index: result.add(pages, found), top: onFirstPage(lines[done:])}
		for _, earlier := range parts {
			p.index.FallBackOn(earlier.index)
			if found.firstNumber != 1 {
				earlier.index.FallBackOn(p.index)
			}
		}
		p.index.LearnStyle(lines[:found.start])
		parts = append(parts, p)
		done = found.end
	}
	if len(lists) == 0 {
		result.Before = lines
		parts = []part{{index: cite.NewIndex(nil)}}
	} else {
		result.After = append(result.After, withoutBiographies(pages, lines[done:])...)
	}
	result.Text = func(lines []layout.Line) doc.Text { return indexFor(parts, lines).Text(pages, lines) }
	return result
}

// isMethodsHeading knows the chapter that Nature prints after the first list, though it is main text.
func isMethodsHeading(l layout.Line) bool {
	return strings.EqualFold(l.Text, "Methods") || strings.EqualFold(l.Text, "Online Methods")
}

// add reads the entries of a list, and returns its index.
func (l *List) add(pages *layout.Document, found list) *cite.Index {
	var entries []cite.Entry
	for i, r := range parseAll(found.printed(pages)) {
		r.Title = scripts.Restore(r.Title, found.entries[i])
		entries = append(entries, cite.Entry{
			Reference: len(l.References), Label: r.label, Authors: r.Authors, EtAl: r.EtAl, Year: r.printedYear, Letter: r.letter,
		})
		l.References = append(l.References, r.Reference)
	}
	return cite.NewIndex(entries)
}

func onFirstPage(lines []layout.Line) []layout.Line {
	if end := slices.IndexFunc(lines, func(l layout.Line) bool { return l.Page != lines[0].Page }); end >= 0 {
		return lines[:end]
	}
	return lines
}

// indexFor returns the index of the list that serves some lines, which may be cut from those that Read was given.
func indexFor(parts []part, lines []layout.Line) *cite.Index {
	for i := len(parts) - 1; i > 0 && len(lines) > 0; i-- {
		top, l := parts[i].top, lines[0]
		if l.Page > top[0].Page || l.Page == top[0].Page && slices.ContainsFunc(top, func(t layout.Line) bool { return t.Holds(l.Box) }) {
			return parts[i].index
		}
	}
	return parts[0].index
}
