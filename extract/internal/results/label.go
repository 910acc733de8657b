package results

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// label is what the text of a head, or of a row's label, says by itself.
type label struct {
	text        string // without arrows, marks and units
	dataset     string
	datasets    int
	trainedOn   string // the first dataset of a head such as "Reef → Lagoon"
	metric      string // with its variant
	metricName  string // the part of that which is known
	rest        string // what is neither
	methods     []*entry
	lower       *bool
	maybeMetric bool // a short word that is a metric among others
	cost        bool // a size, a speed or a hyperparameter
	gain        bool // a difference between scores, or their spread
	average     bool
	garbled     bool // several heads in one
	isSplit     bool
	ours        bool
}

var (
	costs = token.Set(`param params parameter parameters para paras size sizes par pars flops flop gflops mflops tflops
		macs gmacs madds multadds
		time times runtime latency speed speedup fps throughput memory mem gpu gpus cpu cost costs hours days ms sec year years
		epoch epochs iter iters iterations steps layers depth width dim dims dimension heads lr batch tokens length len resolution res
		users items interactions nodes edges entities relations triples classes samples images sentences words documents examples
		density sparsity count number num vocab vocabulary bits stride crop dropout nfe`)
	// bareCosts are none as a part of a longer head, such as "hit ratio".
	bareCosts = token.Set("ratio value values")
	gains     = token.Set(`improv improve improvement improvements imp impr impro imprv impv gain gains diff difference delta
		pvalue pval std sd ri`)
	averages = token.Set("avg average mean overall all total ave")
	// fillers add nothing to a setting.
	fillers = token.Set("dataset datasets set results result performance method methods model models metric metrics on the of task tasks")

	unit = regexp.MustCompile(`(?i)[(\[] ?(in )?(%|\\%|db|mm|cm|m|[x×] ?100?)? ?,? ?[↑↓?]? ?[)\]]|` +
		`[↑↓⇑⇓]|(^| )%|[*∗†‡§¶⋆♠♣♦♥]|\?+( |$)`)
	oursWord = regexp.MustCompile(`(?i)\b(ours?|(the )?proposed|this (work|paper|study))\b`)
	// theirs marks another's method as run by the authors.
	theirs = regexp.MustCompile(`(?i)\bour (re-?)?(impl|reprod|run|repl|eval|baseline)|\b(by|from) (us|ours)\b`)
)

// maxLabel is the bytes of the longest label. What is longer is a sentence.
const maxLabel = names.MaxLength

func (l *lexicon) label(text string) *label {
	known := l.labels[text]
	if known == nil {
		known = l.readLabel(text)
		l.labels[text] = known
	}
	return known
}

func (l *lexicon) readLabel(printed string) *label {
	if printed == "" || len(printed) > maxLabel {
		return &label{}
	}
	text := strings.TrimLeft(printed, "•◦▷▶→↪ ")
	if strings.ContainsAny(text, "([%↑↓⇑⇓*∗†‡§¶⋆♠♣♦♥?") {
		text = tidy(unit.ReplaceAllString(text, " "))
		if bare := strings.TrimSuffix(text, "%"); strings.TrimRight(bare, "0123456789") == bare {
			text = bare
		}
	}
	if spaced := strings.Count(text, " "); spaced > 1 && 2*spaced+1 == len(text) { // a head that is printed sideways
		text = strings.ReplaceAll(text, " ", "")
	}
	known := &label{text: text, lower: arrowIn(printed), ours: saysOurs(text)}
	rest, found := text, l.find(text)
	known.garbled = runsMetricsTogether(text, found) || holdsScore(text)
	for _, n := range slices.Backward(found) {
		switch n.kind {
		case marker.Dataset:
			known.dataset, rest = strings.TrimRight(n.Of(text), "."), rest[:n.Start]+rest[n.End:]
			known.datasets++
		case marker.Metric:
			known.metricName = n.Of(text)
		case marker.Method:
			known.methods = append(known.methods, n.entry)
		}
	}
	if len(found) > 1 && known.datasets == 2 && found[0].kind == marker.Dataset && found[1].kind == marker.Dataset &&
		transfer.MatchString(text[found[0].End:found[1].Start]) {
		known.trainedOn, known.dataset, known.datasets = found[0].Of(text), found[1].Of(text), 1
		rest = text[:found[0].Start] + text[found[1].End:]
	}
	known.readRest(tidy(rest))
	known.garbled = known.garbled || known.metric != "" && len(known.methods) == 0 && isManyHeads(known.metric)
	known.garbled = known.garbled || known.dataset != "" && strings.HasPrefix(known.metric, "+") // it heads the next column
	known.ours = known.ours && (known.dataset == "" || len(known.methods) > 0 || !strings.HasPrefix(text, known.dataset))
	return known
}

// partSettings parts the words of a label that name a split or a number of shots from the others. Fillers are dropped.
func partSettings(rest string) (metric, setting []string) {
	for _, field := range strings.Fields(rest) {
		if key := names.Fold(field); splits[key] || strings.HasSuffix(key, "shot") || strings.HasSuffix(key, "way") {
			setting = append(setting, strings.Trim(field, "(),"))
		} else if !fillers[key] {
			metric = append(metric, field)
		}
	}
	return metric, setting
}

// readRest reads what a label says besides its dataset.
func (known *label) readRest(rest string) {
	metric, setting := partSettings(rest)
	core := tidy(strings.Join(metric, " "))
	words := wordsOf(core)
	has := func(set map[string]bool) bool {
		return slices.ContainsFunc(words, func(w word) bool { return set[w.key] })
	}
	sure := slices.ContainsFunc(words, func(w word) bool { return isMetricWord(w.Of(core), w.key) || isTop(w.key) })
	known.cost = !sure && (len(words) == 1 && bareCosts[words[0].key] || has(costs) || strings.HasPrefix(core, "#") ||
		strings.Contains(core, "$") || strings.HasSuffix(core, "/s"))
	known.gain = len(words) <= 3 && has(gains) && !strings.ContainsAny(core, "±+") ||
		strings.IndexAny(core, "Δ∆△") == 0 && !strings.Contains(core, "-")
	known.average = len(words) == 1 && averages[words[0].key]
	known.isSplit = core == "" && len(setting) > 0
	known.maybeMetric = len(words) > 0 && len(words) <= 2 && headMetrics[strings.TrimRight(words[0].key, "0123456789")]
	known.rest = tidy(strings.Join(append(metric, setting...), " "))
	if known.metricName == "" && known.dataset != "" && isShortMetric(core) { // "Reef (dev EM)"
		known.metricName = core
	}
	if known.metricName != "" && !known.cost && !known.average {
		known.metric, known.rest = withoutSpread(core), strings.Join(setting, " ")
		if len(setting) > 1 && len(setting) == strings.Count(core, "/")+1 { // "AP test / AP val"
			known.rest = strings.Join(setting, "/")
		}
	}
}

var spread = regexp.MustCompile(`(?i)\(?(mean ?)?± ?(std|sd|se)\w*\.?\)?|\((std|sd)\.?\)`)

// withoutSpread returns "AUC" for "AUC (mean ± std)".
func withoutSpread(metric string) string {
	if !strings.ContainsAny(metric, "±(") {
		return metric
	}
	return tidy(spread.ReplaceAllString(metric, " "))
}

// isShortMetric reports whether a word is a metric's abbreviation, such as "EM", which might also mean something else.
func isShortMetric(word string) bool {
	return word == "P" || word == "R" || len(word) > 1 && word == strings.ToUpper(word) && headMetrics[strings.ToLower(word)]
}

func saysOurs(text string) bool {
	lower := strings.ToLower(text)
	mayHave := strings.Contains(lower, "our") || strings.Contains(lower, "proposed") || strings.Contains(lower, "this ")
	return mayHave && oursWord.MatchString(text) && !theirs.MatchString(text)
}

// arrowIn returns whether an arrow says that lower is better, or nil.
func arrowIn(text string) *bool {
	up, down := strings.ContainsAny(text, "↑⇑"), strings.ContainsAny(text, "↓⇓")
	if up == down {
		return nil
	}
	return &down
}

var emptied = strings.NewReplacer("( )", " ", "()", " ", "[ ]", " ", "[]", " ", "(, ", "(", "( ", "(", " )", ")", ", )", ")", ",)", ")")

// tidy clears away what is left when words are cut out of a text: empty or odd brackets, and signs at its ends.
func tidy(text string) string {
	if strings.ContainsAny(text, "([") {
		text = emptied.Replace(strings.Join(strings.Fields(text), " "))
	}
	text = strings.Trim(strings.Join(strings.Fields(text), " "), " ,;:/-–_")
	open, closed := strings.Count(text, "("), strings.Count(text, ")")
	switch {
	case open == 1 && closed == 1 && text[0] == '(' && text[len(text)-1] == ')':
		return text[1 : len(text)-1]
	case open != closed:
		return strings.TrimSpace(strings.Trim(text, "()"))
	}
	return text
}

// looksLikeName reports whether a label that is not known could name a dataset or a metric.
func (known *label) looksLikeName() bool {
	const mostWords = 4
	return !known.average && !known.isSplit && !known.cost && !known.gain && known.rest != "" &&
		strings.Count(known.text, " ") < mostWords && strings.ContainsFunc(known.text, unicode.IsLetter) &&
		!strings.ContainsAny(known.text, "=✓✗")
}
