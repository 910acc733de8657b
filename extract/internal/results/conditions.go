package results

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/extract/internal/results/network"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// addConditions adds the labels, parts of labels and words of the caption that make a number's contest another.
func (r *reader) addConditions(n *number) {
	n.Task = cmp.Or(r.taskOfPart(n), n.Task)
	isLikely := func(node int) bool {
		return !n.chosen[node] && !r.Nodes[node].Implied && r.Probability(network.Condition, node) >= even
	}
	for _, l := range n.labels {
		if r.isCondition(n, l.Node) {
			r.addCondition(n, l, r.Nodes[l.Node].Text)
			continue
		}
		for _, part := range l.Parts {
			text := r.Nodes[part].Text
			if isLikely(part) && n.chosen[l.Node] && !n.states(text) {
				r.addCondition(n, l, text)
			}
		}
	}
	for _, c := range r.subject.protocol.detailsOf(r.table, n.Task, n.Dataset) {
		r.addUnlessStated(n, c)
	}
	r.addFromOutside(n, isLikely)
}

// addFromOutside adds the likely conditions of the caption and the text. What opens the caption overrules the text.
func (r *reader) addFromOutside(n *number, isLikely func(node int) bool) {
	opening := r.subject.protocol.captionOf(r.table.Caption).conditions
	overruled := func(c vocab.Condition) bool {
		return slices.ContainsFunc(opening, func(o vocab.Condition) bool { return o.Kind == c.Kind }) && !slices.Contains(opening, c)
	}
	for _, node := range r.Outside {
		if !isLikely(node) {
			continue
		}
		if c := r.conditionOf(r.Nodes[node].Text, "", ""); c.Number != "" || !overruled(c) {
			r.addUnlessStated(n, c)
		}
	}
	for _, c := range opening {
		if c.Whole && !slices.ContainsFunc(opening, func(o vocab.Condition) bool { return o.Kind == c.Kind && o != c }) {
			r.addUnlessStated(n, c)
		}
	}
}

// addUnlessStated adds a known condition from outside the table, unless the number has one of its kind.
func (r *reader) addUnlessStated(n *number, c vocab.Condition) {
	sameKind := func(other string) bool { return r.conditionOf(other, "", "").Kind == c.Kind }
	if c.Kind != "" && !c.Usual && !slices.ContainsFunc(n.Conditions, sameKind) {
		n.Conditions = append(n.Conditions, c.Name)
	}
}

// taskOfPart is for a caption that names several tasks. Each part of its table then names its own in its corner, if only as "Impu.".
func (r *reader) taskOfPart(n *number) string {
	const minAbbreviation = 4 // letters
	tasks := r.subject.protocol.captionOf(r.table.Caption).tasks
	for _, l := range r.Rows[n.row].Labels {
		corner, _, _ := strings.Cut(strings.ToLower(l.Head), " ")
		if corner = strings.TrimSuffix(corner, "."); len(tasks) < 2 || len(corner) < minAbbreviation {
			continue
		}
		var named []string
		for _, m := range tasks {
			if strings.HasPrefix(strings.ToLower(m.Of(r.table.Caption)), corner) {
				named = append(named, m.Value.Name)
			}
		}
		if named = slices.Compact(named); len(named) == 1 {
			return named[0]
		}
	}
	return ""
}

// states reports whether a number's method, dataset, metric, split or conditions already say what a text does.
func (n *number) states(text string) bool {
	return slices.ContainsFunc(append([]string{n.Method, n.Dataset, n.Metric}, n.Conditions...), func(other string) bool {
		return other != "" && evidence.Alike(other, text)
	})
}

func (r *reader) addCondition(n *number, l evidence.Label, text string) {
	n.used[l.Node] = true
	name := r.conditionOf(text, l.Head, n.Task).Name
	if !slices.Contains(n.Conditions, name) && (n.Split == "" || splitName(text) != n.Split) {
		n.Conditions = append(n.Conditions, name)
	}
}

// conditionOf is readCondition for the texts of a table, which recur.
func (r *reader) conditionOf(text, head, task string) vocab.Condition {
	key := [...]string{text, head, task}
	c, known := r.conditions[key]
	if !known {
		c = readCondition(text, head, task)
		r.conditions[key] = c
	}
	return c
}

// readCondition gives a known condition its usual name. A bare number gets its meaning from its head, or else from the task.
func readCondition(text, head, task string) vocab.Condition {
	const longestHead = 24 // bytes; a longer one is that of several columns
	c := vocab.ParseCondition(text)
	if c.Kind != "" {
		return c
	}
	if strings.ContainsFunc(text, unicode.IsLetter) {
		return vocab.Condition{Name: text}
	}
	if headed := vocab.ParseCondition(head + " " + text); headed.Kind != "" {
		return headed
	}
	if ofTask := c.For(task); ofTask.Kind != "" {
		return ofTask
	}
	if head == "" || len(head) > longestHead || names.Generic(head) && len(head) > 1 {
		return vocab.Condition{Name: text}
	}
	return vocab.Condition{Name: head + " " + text}
}

// partTwins finds the numbers of one method that would be in one contest. A method has one score there, so the labels in which
// their rows or columns differ are conditions. Where rows list methods, two rows of one name are two variants, and stay as they are.
func (r *reader) partTwins(numbers []*number) {
	type contest struct {
		line                                             int // the method's row or column
		method, dataset, metric, split, task, conditions string
	}
	var order []contest
	twins := map[contest][]*number{}
	for _, n := range numbers {
		key := contest{r.Rows[n.row].Node, n.Method, n.Dataset, n.Metric, n.Split, n.Task, strings.Join(n.Conditions, "\n")}
		if n.methodSide == evidence.OfColumns {
			key.line = r.Columns[n.column].Node
		}
		if twins[key] = append(twins[key], n); len(twins[key]) == 2 {
			order = append(order, key)
		}
	}
	for _, key := range order {
		r.tellApart(twins[key])
	}
}

// tellApart makes conditions of the labels that some twins do not all share. Twins that have just the same labels are doubtful.
func (r *reader) tellApart(twins []*number) {
	withLabel, withLabels := map[int]int{}, map[string]int{}
	labelsOf := func(n *number) (key string) {
		for _, l := range n.labels {
			key += strconv.Itoa(l.Node) + " "
		}
		return key
	}
	for _, n := range twins {
		withLabels[labelsOf(n)]++
		for _, l := range n.labels {
			withLabel[l.Node]++
		}
	}
	for _, n := range twins {
		for _, l := range n.labels {
			if text := r.Nodes[l.Node].Text; withLabel[l.Node] < len(twins) && text != n.Dataset && text != n.Metric {
				r.addCondition(n, l, text)
			}
		}
		if withLabels[labelsOf(n)] > 1 {
			n.Probability = 0
		}
	}
}

// settingOf gives, as free text, a score's split and conditions, and the words of its row that were taken for nothing else.
func (r *reader) settingOf(n *number, s Score) (setting string) {
	all := append([]string{s.Split}, s.Conditions...)
	for _, l := range r.Rows[n.row].Labels {
		text := r.Nodes[l.Node].Text
		if !n.used[l.Node] && l.Column != evidence.None && strings.IndexFunc(text, unicode.IsLetter) == 0 && len(text) > 1 {
			all = append(all, text)
		}
	}
	if s.Kind == ablation {
		all = append(all, ablation)
	}
	for i, text := range all {
		if text != "" && len(setting)+len(text) <= names.MaxLength && !slices.Contains(all[:i], text) {
			setting += ", " + text
		}
	}
	return strings.TrimPrefix(setting, ", ")
}
