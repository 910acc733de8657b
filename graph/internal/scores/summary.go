package scores

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/vocab"
)

// Summary is all that a Collector needs of one file. It depends on that file alone, so it can be stored.
type Summary struct {
	Scores []score
	Texts  []string // to which the scores point
	Tasks  []string // the main one first
	Titled []string // the conditions that the title sets
}

// score is one of a paper's results. A corpus holds a million, so it holds numbers in place of texts.
// Its exported fields are stored in the summary, and linking fills in the others.
type score struct {
	Value, Scale                                                              float64 // Scale is never 0
	Table, Method, Dataset, Metric, Setting, Printed, Task, Split, Conditions text
	TableTasks, TableConditions                                               text // that the words of its table name
	Page                                                                      uint16
	Left, Right                                                               int16 // of its cell; both 0 if unknown
	Direction                                                                 vocab.Direction
	Kind                                                                      tableKind
	Misnamed                                                                  bool // its method's label is cut, or run together with another
	Own, Headline, Doubtful                                                   bool

	corrected, directionCorrected, taskCorrected, implausible bool
	checked                                                   bool // the user has found it right
	contradicted                                              bool // by another number of its table
	settingIs                                                 settingRole
	dropped                                                   drop
	movedTo                                                   *markers.Marker // the dataset that a correction gives it
	head                                                      *head
	method                                                    *method
	benchmark                                                 *Benchmark
}

func (s *score) inGraph() bool { return s.dropped == kept && s.head.dataset != nil }

// unnamed reports whether it is unknown whose score it is, whatever other papers print.
func (s *score) unnamed() bool { return (s.method.nameless || s.Misnamed) && !s.corrected }

func (s *score) scaled() float64 {
	if s.Scale == 1 {
		return s.Value
	}
	const digits = 12 // fewer than a float has, so that 0.812 times 100 is 81.2
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(s.Value*s.Scale, 'g', digits, 64), 64)
	return rounded
}

// decimals returns how many the scaled value has.
func (s *score) decimals(t *texts) int {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(t.all[s.Printed]), "e")
	_, after, _ := strings.Cut(mantissa, ".")
	shift, _ := strconv.Atoi(exponent)
	return len(after) - len(strings.TrimLeft(after, "0123456789")) - shift - int(math.Round(math.Log10(s.Scale)))
}

// settingRole says what a score's setting tells of its contest.
type settingRole uint8

const (
	remarksOnly       settingRole = iota // its conditions and its split have fields of their own
	holdingConditions                    // as in facts before format 3, and where a correction gives the setting
	overruled                            // a correction gives the conditions
)

// tableKind is the place of a table's kind in tableKinds. Facts before format 3 state none.
type tableKind uint8

const (
	unstated tableKind = iota
	comparison
	ablation
)

var tableKinds = []string{"", extract.Comparison, extract.Ablation, extract.Breakdown}

func (k tableKind) String() string { return tableKinds[k] }

// text is a place in a table of texts. 0 is the empty text.
type text int32

// texts keeps one copy of each text in the scores.
type texts struct {
	all    []string
	places map[string]text
}

func newTexts() *texts { return &texts{all: []string{""}, places: map[string]text{"": 0}} }

func (t *texts) place(s string) text {
	at, found := t.places[s]
	if !found {
		at = text(len(t.all))
		s = strings.Clone(s)
		t.places[s] = at
		t.all = append(t.all, s)
	}
	return at
}

// Summarise takes a file's facts.
func Summarise(facts *extract.Paper) Summary {
	s, own := Summary{Scores: make([]score, len(facts.Results)), Tasks: tasksOf(facts), Titled: titledIn(facts.Title)}, newTexts()
	hints, misnamed := hintsOf(facts), misnamedIn(facts)
	for i := range facts.Results {
		r := &facts.Results[i]
		table := printedTable{r.Table, r.Page}
		s.Scores[i] = own.score(r)
		s.Scores[i].TableTasks, s.Scores[i].TableConditions = own.place(hints[table].tasks), own.place(hints[table].conditions)
		s.Scores[i].Misnamed = slices.Contains(misnamed[table], string(r.Method))
	}
	s.Texts = own.all
	return s
}

func (t *texts) score(r *extract.Result) score {
	s := score{
		Value: r.Value, Scale: 1, Printed: t.place(cmp.Or(r.Printed, strconv.FormatFloat(r.Value, 'f', -1, 64))),
		Table: t.place(string(r.Table)), Method: t.place(string(r.Method)), Dataset: t.place(string(r.Dataset)),
		Metric: t.place(string(r.Metric)), Setting: t.place(string(r.Setting)), Task: t.place(string(r.Task)), Split: t.place(string(r.Split)),
		Conditions: t.place(strings.Join(r.Conditions, ", ")), Kind: tableKind(max(0, slices.Index(tableKinds, r.TableKind))),
		Own: r.Own, Headline: r.Headline, Doubtful: r.Doubtful,
	}
	if r.Scale > 0 && !math.IsInf(r.Value*r.Scale, 0) {
		s.Scale = r.Scale
	}
	if r.Page > 0 && r.Page <= math.MaxUint16 {
		s.Page = uint16(r.Page)
	}
	if len(r.Box) > 2 { // left, top, right and bottom
		s.Left, s.Right = int16(r.Box[0]), int16(r.Box[2])
	}
	if r.Lower != nil {
		s.Direction = vocab.Higher
		if *r.Lower {
			s.Direction = vocab.Lower
		}
	}
	return s
}

// Collector gathers the summaries of all files.
type Collector struct {
	papers map[*works.File]*Paper
	texts  *texts
}

// NewCollector returns an empty Collector.
func NewCollector() *Collector {
	return &Collector{papers: map[*works.File]*Paper{}, texts: newTexts()}
}

// Paper is the scores and tasks of one file.
type Paper struct {
	file      *works.File
	texts     *texts // of all papers
	scores    []score
	asRead    map[int]score // those that a correction has changed, by index
	edits     map[int]score // the same, as the corrections left them
	taskNames []string
	titled    []string
	tasks     []*markers.Marker

	addedTasks []*markers.Marker // see labeller.task
}

// Add takes the summary of a file that a catalog has taken. It replaces an earlier one of that file.
func (c *Collector) Add(file *works.File, s Summary) {
	places := make([]text, len(s.Texts))
	for i, own := range s.Texts {
		places[i] = c.texts.place(own)
	}
	for i := range s.Scores {
		one := &s.Scores[i]
		for _, t := range [...]*text{
			&one.Table, &one.Method, &one.Dataset, &one.Metric, &one.Setting, &one.Printed, &one.Task, &one.Split, &one.Conditions,
			&one.TableTasks, &one.TableConditions,
		} {
			*t = places[*t]
		}
		if one.Kind == unstated {
			one.settingIs = holdingConditions
		}
	}
	c.papers[file] = &Paper{file: file, texts: c.texts, scores: s.Scores, taskNames: s.Tasks, titled: s.Titled}
}
