package main

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
	"github.com/markergraph/markergraph/internal/vocab"
	"github.com/markergraph/markergraph/tools/labels"
)

// answers finds which candidates the labels mean.
type answers struct {
	graph      *evidence.Graph
	candidates []int
}

func (a answers) where(holds func(text string) bool) (places []int) {
	for i, n := range a.candidates {
		if holds(a.graph.Nodes[n].Text) {
			places = append(places, i)
		}
	}
	return places
}

func (a answers) none() choice {
	return choice{Exact: []int{len(a.candidates)}, Alike: []int{len(a.candidates)}}
}

// best takes for exact the candidates that pass the first test that any passes, and for alike those that pass any.
func (a answers) best(tests ...func(string) bool) (c choice) {
	for _, test := range tests {
		places := a.where(test)
		if c.Exact == nil {
			c.Exact = places
		}
		c.Alike = append(c.Alike, places...)
	}
	slices.Sort(c.Alike)
	c.Alike = slices.Compact(c.Alike)
	return c
}

func (a answers) orNone(c choice) choice {
	if len(c.Alike) == 0 {
		return a.none()
	}
	return c
}

func equalTo(texts ...string) func(string) bool {
	return func(text string) bool {
		return slices.ContainsFunc(texts, func(t string) bool { return names.Fold(t) == names.Fold(text) && names.Fold(t) != "" })
	}
}

func alikeTo(texts ...string) func(string) bool {
	return func(text string) bool {
		return slices.ContainsFunc(texts, func(t string) bool { return evidence.Alike(t, text) })
	}
}

// named prefers the first of a label's names, which is the full one of a short form.
func (a answers) named(label string, same func(a, b string) bool) choice {
	all := labels.Names(label)
	if len(all) == 0 {
		return a.none()
	}
	isSame := func(text string) bool {
		return slices.ContainsFunc(all, func(name string) bool { return same(name, text) })
	}
	return a.orNone(a.best(equalTo(all[0]), equalTo(all...), isSame, alikeTo(all...)))
}

func sameMetric(a, b string) bool {
	x, known := vocab.ParseMetric(a)
	y, _ := vocab.ParseMetric(b)
	return known && x.Name() == y.Name() && y.Qualifier == ""
}

func sameDataset(a, b string) bool {
	x, known := vocab.LookupDataset(a)
	y, _ := vocab.LookupDataset(b)
	return known && x.Name == y.Name
}

func sameSplit(a, b string) bool {
	x, known := vocab.ParseSplit(a)
	y, _ := vocab.ParseSplit(b)
	return known && x == y
}

func (a answers) choices(m labels.Meaning, p labels.Paper) map[string]choice {
	all := map[string]choice{
		"method":  a.named(m.Method, func(string, string) bool { return false }),
		"dataset": a.named(m.Dataset, sameDataset),
		"metric":  a.named(m.Metric, sameMetric),
		"split":   a.none(),
		"task":    a.task(m.Task),
	}
	splits := labels.Names(m.Split)
	isSplit := func(text string) bool {
		return slices.ContainsFunc(splits, func(split string) bool { return sameSplit(split, text) })
	}
	if len(splits) > 0 {
		all["split"] = a.best(equalTo(splits...), isSplit)
	}
	if m.Task == "" { // a table's task is its paper's unless another is chosen
		same, none := a.task(p.Task), a.none()
		all["task"] = choice{Exact: none.Exact, Alike: append(same.Exact, none.Alike...)}
	}
	for output, c := range all {
		if len(c.Alike) == 0 {
			delete(all, output)
		}
	}
	return all
}

func (a answers) task(label string) choice {
	if label == "" {
		return a.none()
	}
	return a.best(labels.TaskTests(label)...)
}

func (a answers) proposes(label string) choice {
	all := labels.Names(label)
	if len(all) == 0 {
		return a.none()
	}
	return a.orNone(a.best(equalTo(all[0]), equalTo(all...)))
}

// within reports whether the tokens of a text stand in a row in another.
func within(text, other string) bool {
	spaced := func(s string) string {
		var words []string
		for _, t := range token.Split(s) {
			if word := names.Fold(t.Of(s)); word != "" {
				words = append(words, word)
			}
		}
		return " " + strings.Join(words, " ") + " "
	}
	return names.Fold(text) != "" && strings.Contains(spaced(other), spaced(text))
}

func (m *markedSome) add(node int, yes bool) {
	if yes {
		m.Yes = append(m.Yes, node)
	} else {
		m.No = append(m.No, node)
	}
}

// inMethod marks the labels that belong to the method's name.
func (a answers) inMethod(all []evidence.Label, method string) (m markedSome) {
	for _, l := range all {
		m.add(l.Node, within(a.graph.Nodes[l.Node].Text, method))
	}
	return m
}

// conditions marks the labels, their parts and the outside candidates that are conditions. A part of a label that is one is left open.
func (a answers) conditions(all []evidence.Label, meaning labels.Meaning) (m markedSome) {
	isCondition := func(node int, loosely bool) bool {
		text := a.graph.Nodes[node].Text
		read := vocab.ParseCondition(text)
		return slices.ContainsFunc(meaning.Conditions, func(c string) bool {
			sameKey := func(o vocab.Condition) bool { return o.Key == read.Key && read.Kind != "" }
			return loosely && within(text, c) || slices.ContainsFunc(vocab.ParseConditions(c), sameKey)
		})
	}
	for _, l := range all {
		whole := isCondition(l.Node, true)
		m.add(l.Node, whole)
		for _, part := range l.Parts {
			if !whole && !a.graph.Nodes[part].Implied {
				m.add(part, isCondition(part, true))
			}
		}
	}
	for _, n := range a.graph.Outside {
		if vocab.ParseCondition(a.graph.Nodes[n].Text).Kind != "" {
			m.add(n, isCondition(n, false))
		}
	}
	return m
}
