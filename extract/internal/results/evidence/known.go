package evidence

import (
	"strconv"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// knowledge is what package vocab says of a text. Each field is nil or empty if it says nothing.
type knowledge struct {
	dataset *vocab.Dataset
	metric  *vocab.Metric
	task    *vocab.Task
	split   string
}

func knowledgeOf(text string) (k knowledge) {
	if len(text) > names.MaxLength {
		return k
	}
	if d, known := vocab.LookupDataset(text); known {
		k.dataset = &d
	}
	if m, known := vocab.ParseMetric(text); known {
		k.metric = &m
	}
	if t, known := vocab.LookupTask(text); known {
		k.task = &t
	}
	k.split, _ = vocab.ParseSplit(text)
	return k
}

func (k knowledge) kind() (kind marker.Kind, has bool) {
	switch {
	case k.dataset != nil && !k.dataset.Ambiguous:
		return marker.Dataset, true
	case k.metric != nil && !k.metric.Ambiguous && k.metric.Qualifier == "":
		return marker.Metric, true
	case k.task != nil:
		return marker.Task, true
	}
	return 0, false
}

// knowledge describes what is known of a text, and whether the numbers that it would describe fit that.
func (f *features) knowledge(k knowledge, numbers []float64) {
	if k.dataset != nil {
		f.is("known dataset", strconv.FormatBool(k.dataset.Ambiguous))
	}
	if k.task != nil {
		f.is("known task", strconv.FormatBool(k.task.IsField()))
	}
	if k.split != "" {
		f.when(true, "known split")
		f.is("known split", k.split)
	}
	m := k.metric
	if m == nil {
		return
	}
	switch {
	case m.Cost:
		f.is("known metric", "cost")
	case m.Qualifier != "":
		f.is("known metric", "qualified")
	case m.Ambiguous:
		f.is("known metric", "ambiguous")
	default:
		f.is("known metric", "plain")
	}
	f.is("metric", m.Base)
	f.is("direction", strconv.Itoa(int(m.Direction)))
	f.when(m.Share, "metric is a share")
	outside := 0
	for _, number := range numbers {
		if !m.InRange(number) {
			outside++
		}
	}
	f.share("out of range", outside, len(numbers))
}

// usage describes what the paper does with a name. The prefix tells a node's own name from one that its text holds.
func (f *features) usage(p *Paper, n *name, prefix string) {
	if kind, has := n.kind(); has {
		f.is(prefix+"kind", kind.String())
		f.count(prefix+"rank as "+kind.String(), n.rank)
		f.share(prefix+"share of the first "+kind.String(), n.uses(), p.byKind[kind][0].uses())
	}
	tagged := n.kinds[marker.Method] + n.kinds[marker.Dataset] + n.kinds[marker.Metric] + n.kinds[marker.Task]
	f.count(prefix+"in prose", n.inProse)
	f.share(prefix+"tagged", tagged, n.inProse)
	f.share(prefix+"share cited", 2*n.cited, tagged)
	f.some(prefix+"cited", n.cited)
	f.some(prefix+"proposed", n.proposed)
	f.some(prefix+"in cited titles", n.inCitedTitles)
	f.when(n.leadsCitedTitle, prefix+"leads a cited title")
	f.when(n.general > 0, prefix+"general")
	f.when(n.compared > 0, prefix+"compared")
	f.when(n.inTitle > 0, prefix+"in title")
	f.when(n.key == p.titleLead, prefix+"leads title")
	f.some(prefix+"in abstract", n.inAbstract)
	f.when(n.inHeadings > 0, prefix+"in heading")
	for chapter, count := range n.chapters[:marker.Chapters] {
		f.some(prefix+"in "+marker.Chapter(chapter).String(), count)
	}
	f.some(prefix+"claimed", n.claims)
	f.share(prefix+"share claimed", 3*n.claims, n.inProse)
	if len(n.sentences) > 0 {
		const tenths = 10
		f.is(prefix+"first tenth", strconv.Itoa(tenths*n.sentences[0]/len(p.sentences)))
	}
	f.share(prefix+"in captions", n.inCaptions, len(p.Tables))
	f.share(prefix+"in labels", n.inLabels, 2*len(p.Tables))
	f.share(prefix+"in last labels", n.inLastLabels, len(p.Tables))
	f.when(n.besidesOurs > 0, prefix+"called ours")
	f.bag(prefix+"after the word", n.before)
	f.bag(prefix+"before the word", n.after)
	if other := n.partner; other != nil {
		f.is(prefix+"has another form", strconv.FormatBool(len(other.key) > len(n.key)))
		f.when(other.proposed > 0, prefix+"other form proposed")
		f.when(other.inTitle > 0, prefix+"other form in title")
		f.when(other.cited > 0, prefix+"other form cited")
		f.bag(prefix+"other form", contentWords(other.text, maxLongForm))
	}
}

// maxLongForm is the words that are read of what an abbreviation stands for.
const maxLongForm = 8
