package scores

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// label is what a table says of the contest that a score is in. What it does not say is empty.
type label struct {
	dataset    *markers.Marker
	task       *markers.Marker
	guessed    bool // the task is only the paper's, so it keeps no contests apart
	metric     metric
	lower      bool // is better, once the metric's direction is known
	split      string
	conditions []vocab.Condition // by key; the dataset's version is one
}

// metric is a metric with its variant.
type metric struct {
	id   string // the same for all its spellings
	name string
	line *vocab.Metric // nil if the vocabulary does not have it
}

// head is all that a score's heads and caption say, which many scores share.
type head struct {
	label
	marker  *markers.Marker // of the metric; may be nil
	setting string          // for people to read
	remarks []string        // the parts of the setting that are not known to be conditions
}

// labeller reads the texts of scores.
type labeller struct {
	texts   *texts
	markers *markers.Result
	paper   *Paper              // that is being labelled
	methods map[text]methodName // tables repeat their rows' labels, and patterns are slow
}

// label gives a paper its tasks, and each score its head and its method.
func (l *labeller) label(p *Paper) {
	l.paper = p
	for _, name := range p.taskNames {
		if task := l.task(name); task != nil && !slices.Contains(p.tasks, task) {
			p.tasks = append(p.tasks, task)
		}
	}
	if len(p.scores) == 0 {
		return
	}
	type source struct {
		dataset, metric, setting, task, split, conditions text
		tableTasks, tableConditions                       text
		movedTo                                           *markers.Marker
		settingIs                                         settingRole
		taskCorrected                                     bool
	}
	find, heads, methods := l.markers.InPaper(p.file.Work), map[source]*head{}, map[text]*method{}
	for i := range p.scores {
		s := &p.scores[i]
		from := source{
			s.Dataset, s.Metric, s.Setting, s.Task, s.Split, s.Conditions, s.TableTasks, s.TableConditions, s.movedTo, s.settingIs, s.taskCorrected,
		}
		if heads[from] == nil {
			heads[from] = l.head(p, s, find)
		}
		if methods[s.Method] == nil {
			methods[s.Method] = &method{methodName: l.methodName(s.Method), marker: find(marker.Method, l.texts.all[s.Method])}
		}
		s.head, s.method = heads[from], methods[s.Method]
		s.Doubtful = s.Doubtful || s.unnamed() || s.Method == 0 || s.head.metric.id == ""
	}
}

// task returns the marker of a task, and notes it on the paper if only scores and papers' tasks keep it in the graph.
func (l *labeller) task(name string) *markers.Marker {
	m := l.markers.Task(name)
	if m != nil && m.Papers == 0 && !slices.Contains(l.paper.addedTasks, m) {
		l.paper.addedTasks = append(l.paper.addedTasks, m)
	}
	return m
}

func (l *labeller) methodName(label text) methodName {
	name, known := l.methods[label]
	if !known {
		name = parseMethod(l.texts.all[label])
		l.methods[label] = name
	}
	return name
}

func (l *labeller) head(p *Paper, s *score, find markers.Finder) *head {
	texts := l.texts.all
	name := vocab.ParseDatasetName(texts[s.Dataset])
	h := &head{marker: find(marker.Metric, texts[s.Metric]), setting: fullSetting(name.Remarks, texts[s.Setting])}
	if h.dataset = cmp.Or(s.movedTo, find(marker.Dataset, name.Name)); h.dataset == nil {
		return h
	}
	parsed, known := vocab.ParseMetric(texts[s.Metric])
	if s.taskCorrected {
		h.task = l.task(texts[s.Task])
	} else {
		l.chooseTask(&h.label, texts[s.Task], texts[s.TableTasks], p.tasks, parsed)
	}
	h.addSplit(texts[s.Split])
	h.split = cmp.Or(h.split, name.Split, parsed.Split)
	h.addConditions(texts[s.Conditions])
	h.addVersion(name.Name)
	if known {
		h.metric = metric{id: parsed.IDFor(nameOf(h.task)), name: parsed.Name(), line: &parsed}
		name.Remarks = append(name.Remarks, parsed.Qualifier)
	} else {
		h.metric = unknownMetric(parsed.Qualifier, h.marker)
	}
	h.addSetting(texts[s.Setting], strings.Join(name.Remarks, ", "), s.settingIs)
	if s.settingIs != overruled {
		h.addUnlabelled(texts[s.TableConditions], p.titled)
	}
	return h
}

// addUnlabelled takes what a table's words say, if its labels lack just that, and what the title says, unless the task says it too.
func (h *head) addUnlabelled(ofTable string, ofTitle []string) {
	if lacking := h.lacks(); lacking != "" && ofTable != "" && vocab.ParseCondition(ofTable).For(nameOf(h.task)).Kind == lacking {
		h.addConditions(ofTable)
	}
	if len(ofTitle) > 0 && !isWayToLearn(h.task) {
		h.addConditions(strings.Join(ofTitle, ", "))
	}
}

// addSetting takes a score's setting, and the conditions in the names of its dataset and metric.
func (h *head) addSetting(setting, inNames string, role settingRole) {
	given := h.conditions
	h.addConditions(inNames)
	for part := range strings.SplitSeq(setting, ", ") {
		if part != "" && (role == remarksOnly || !h.addKnown(part)) {
			h.remarks = append(h.remarks, part)
		}
	}
	if role == overruled {
		h.conditions, h.remarks = given, nil
	}
}

func nameOf(m *markers.Marker) string {
	if m == nil {
		return ""
	}
	return m.Name
}

// fullSetting adds to a score's setting what its dataset's name says of it.
func fullSetting(remarks []string, setting string) string {
	stated := strings.Split(strings.ToLower(setting), ", ")
	parts := slices.DeleteFunc(slices.Clone(remarks), func(part string) bool { return slices.Contains(stated, strings.ToLower(part)) })
	if setting != "" {
		parts = append(parts, setting)
	}
	return strings.Join(parts, ", ")
}

// unknownMetric makes a metric of a name that the vocabulary does not have. A long form is its abbreviation, if both have one marker.
func unknownMetric(name string, m *markers.Marker) metric {
	if initials := names.Initials(name); m != nil && strings.Contains(name, " ") && slices.Contains(m.Lookup, initials) {
		return metric{id: initials, name: name}
	}
	return metric{id: vocab.Key(name), name: name}
}

// addSplit takes a split by its usual name, or as it is written.
func (l *label) addSplit(text string) {
	split, _ := vocab.ParseSplit(text)
	l.split = cmp.Or(l.split, split, strings.ToLower(strings.TrimSpace(text)))
}

// addConditions takes a text that holds only conditions and splits.
func (l *label) addConditions(text string) {
	for part := range strings.SplitSeq(text, ", ") {
		if split, known := vocab.ParseSplit(part); known {
			l.split = cmp.Or(l.split, split)
			continue
		}
		for _, c := range vocab.ParseConditions(part) {
			l.add(c.For(nameOf(l.task)))
		}
	}
}

// addKnown takes a part of a setting if all of it is known conditions, or it names the split, and reports whether nothing is left.
func (l *label) addKnown(part string) bool {
	found := vocab.FindSplits(part)
	if len(found) == 1 && !found[0].Ambiguous && !strings.Contains(strings.ToLower(part), vocab.Training) {
		l.split = cmp.Or(l.split, found[0].Value)
		_, whole := vocab.ParseSplit(part)
		return whole
	}
	all := vocab.ParseConditions(part)
	if slices.ContainsFunc(all, func(c vocab.Condition) bool { return c.For(nameOf(l.task)).Kind == "" }) {
		return false
	}
	l.addConditions(part)
	return true
}

func (l *label) add(c vocab.Condition) {
	if at, found := slices.BinarySearchFunc(l.conditions, c, byKey); !found {
		l.conditions = slices.Insert(slices.Clip(l.conditions), at, c)
	}
}

func byKey(a, b vocab.Condition) int { return cmp.Compare(a.Key, b.Key) }

func (l *label) has(c vocab.Condition) bool {
	_, found := slices.BinarySearchFunc(l.conditions, c, byKey)
	return found
}

// lacks returns the kind of condition that each score of the label's task has, if the label has none of it.
func (l *label) lacks() string {
	task, _ := vocab.LookupTask(nameOf(l.task))
	kind := task.NeededKind()
	if slices.ContainsFunc(l.conditions, func(c vocab.Condition) bool { return c.For(task.Name).Kind == kind }) {
		return ""
	}
	return kind
}

// versionKind is the kind of the condition that a dataset's version is.
const versionKind = "version"

// addVersion takes what a printed name adds to that of its marker: the "2.0" of "SQuAD v2.0". A year is a detail, which most leave out.
func (l *label) addVersion(printed string) {
	if version := vocab.Addition(names.Trim(marker.Dataset, printed), l.dataset.Name); version != "" {
		l.add(vocab.Condition{Name: version, Key: versionKind + vocab.EditionKey(version), Kind: versionKind, Detail: vocab.IsYear(version)})
	}
}

// key is the same for equal labels. With core, it leaves out the task and the details, on which one contest's labels may differ.
func (l *label) key(core bool) string {
	parts := []string{l.dataset.Key, l.metric.id, l.split}
	if !core {
		parts = append(parts, keyOf(l.task))
	}
	for _, c := range l.conditions {
		if !core || !c.Detail {
			parts = append(parts, c.Key)
		}
	}
	return strings.Join(parts, "\x00")
}

// contradicts reports whether two labels cannot both be true: they state different metrics, splits, or conditions of one kind.
func (l *label) contradicts(other *label) bool {
	differ := func(a, b string) bool { return a != "" && b != "" && a != b }
	if differ(l.metric.id, other.metric.id) || differ(l.split, other.split) {
		return true
	}
	return slices.ContainsFunc(l.conditions, func(c vocab.Condition) bool {
		return !other.has(c) && slices.ContainsFunc(other.conditions, func(o vocab.Condition) bool {
			return !l.has(o) && c.Kind == o.Kind && (c.Kind != "" || c.Number != "" && o.Number != "")
		})
	})
}
