package results

import (
	_ "embed"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

var (
	//go:embed metrics.txt
	metricList string
	//go:embed datasets.txt
	datasetList string

	metricWords     = listed(metricList, false)
	headMetrics     = listed(metricList, true)
	knownDatasets   = listed(datasetList, false)
	capitalDatasets = listed(datasetList, true)

	// metricLeads and metricTails belong to the name of the metric that they stand beside.
	metricLeads = token.Set("mean average avg macro micro weighted balanced overall pixel word character log abs sq absolute squared root")
	metricTails = token.Set("score scores rate rates ratio coefficient measure distance")
	// splits name a part of a dataset, or a way to test on it.
	splits = token.Set(`test testing val valid validation dev development train training eval testdev teststd minival testa testb
		testclean testother devclean devother zeroshot fewshot filtered filter filt raw single ensemble`)
)

// listed returns the folded words of a list: those on lines that begin with "?", or the others.
func listed(list string, doubtful bool) map[string]bool {
	set := map[string]bool{}
	for line := range strings.Lines(list) {
		if !strings.HasPrefix(line, "#") && strings.HasPrefix(line, "?") == doubtful {
			for _, w := range strings.Fields(strings.TrimPrefix(line, "?")) {
				set[names.Fold(w)] = true
			}
		}
	}
	return set
}

// entry is what a paper says of one name.
type entry struct {
	text     string // as first written
	kinds    [marker.Kinds]int
	beside   []*entry // of a dataset: the metrics in the sentences that name it
	metric   *string  // the one among them, once it was asked for
	short    *entry   // its abbreviation
	isShort  bool     // the paper spells it out
	used     bool     // of a dataset: the authors say that they use it
	general  bool     // a class or a description
	compared int      // mentions as a baseline
	cited    int
	proposed int
	inProse  int  // mentions outside tables
	inTrials int  // those of them in the experiments
	upFront  bool // the title or the abstract has it
	inTitle  bool
}

func (e *entry) kind() marker.Kind {
	return marker.Kind(slices.Index(e.kinds[:], slices.Max(e.kinds[:])))
}

// lexicon holds a paper's names by their folded text.
type lexicon struct {
	entries  map[string]*entry
	datasets []*entry
	stems    map[string]bool   // the words of its metrics
	labels   map[string]*label // what is known so far of the labels in its tables
}

func newLexicon(mentions []mention.Mention, definitions []mention.Definition) *lexicon {
	l := &lexicon{entries: map[string]*entry{}, stems: map[string]bool{}, labels: map[string]*label{}}
	byText := map[string]*entry{}
	for _, m := range mentions {
		e, seen := byText[m.Text]
		if !seen {
			e = l.entryFor(m)
			byText[m.Text] = e
		}
		if e == nil {
			continue
		}
		e.count(m)
	}
	pairInSentences(mentions, byText)
	for _, def := range definitions {
		if short := l.entries[names.Fold(def.Short)]; short != nil {
			if long := l.entries[names.Key(short.kind(), def.Long)]; long != nil && long != short {
				long.short, short.isShort = short, true
			}
		}
	}
	l.index()
	return l
}

func (e *entry) count(m mention.Mention) {
	e.kinds[m.Kind]++
	e.general = m.General
	e.cited += min(len(m.Cites), 1)
	e.inTitle = e.inTitle || m.Place == marker.InTitle
	e.upFront = e.upFront || e.inTitle || m.Place == marker.InAbstract
	if m.Role == marker.Proposed {
		e.proposed++
	}
	if m.Role == marker.Compared {
		e.compared++
	}
	if m.Place == marker.InTable {
		return
	}
	e.inProse++
	at := strings.Index(m.Sentence, m.Text)
	if m.Chapter == marker.Experiment &&
		(m.Kind != marker.Dataset || at < 0 || !isForPretraining(m.Sentence, token.Span{Start: at, End: at + len(m.Text)})) {
		e.inTrials++
		e.used = e.used || m.Kind == marker.Dataset && saysUsed(m.Sentence)
	}
}

// saysUsed reports whether the authors speak of a dataset, and of themselves or their tests.
func saysUsed(sentence string) bool {
	lower := " " + strings.ToLower(sentence)
	has := func(cue string) bool { return strings.Contains(lower, cue) }
	return slices.ContainsFunc([]string{"dataset", "data set", "benchmark", "corpus", "database"}, has) &&
		slices.ContainsFunc([]string{" we ", " our ", " this ", "evaluat", "experiment"}, has)
}

// isForPretraining reports whether "pre-trained" stands close to a name.
func isForPretraining(sentence string, name token.Span) bool {
	const before, after = 30, 12 // bytes
	near := sentence[max(0, name.Start-before):min(len(sentence), name.End+after)]
	return strings.Contains(near, "pre-train") || strings.Contains(near, "pretrain")
}

// index lists the datasets, and the words of the metrics.
func (l *lexicon) index() {
	for _, key := range slices.Sorted(maps.Keys(l.entries)) {
		switch e := l.entries[key]; e.kind() {
		case marker.Dataset:
			l.datasets = append(l.datasets, e)
		case marker.Metric:
			for _, w := range names.Words(strings.ReplaceAll(e.text, "@", " ")) {
				l.stems[strings.TrimRight(w, "0123456789")] = true
			}
		}
	}
}

// pairInSentences notes the metric that each dataset is named with.
func pairInSentences(mentions []mention.Mention, byText map[string]*entry) {
	for from, to := 0, 0; from < len(mentions); from = to {
		var datasets, metrics []*entry
		for to = from; to < len(mentions) && mentions[to].Sentence == mentions[from].Sentence; to++ {
			switch e := byText[mentions[to].Text]; {
			case e == nil || mentions[to].Place == marker.InTable:
			case e.kind() == marker.Dataset:
				datasets = append(datasets, e)
			case e.kind() == marker.Metric && !slices.Contains(metrics, e):
				metrics = append(metrics, e)
			}
		}
		for _, dataset := range datasets {
			dataset.beside = append(dataset.beside, metrics...)
		}
	}
}

func (l *lexicon) entryFor(m mention.Mention) *entry {
	text := names.Trim(m.Kind, m.Text)
	key := names.Fold(text)
	if l.entries[key] == nil && !names.Generic(text) && !splits[key] && (m.Kind != marker.Dataset || text != strings.ToLower(text) ||
		strings.ContainsAny(text, "0123456789-")) {
		l.entries[key] = &entry{text: text}
	}
	return l.entries[key]
}
