package markers

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

// Invented works for papers to cite.
var (
	alpha = invent.New("The first invented work", "Alpha", 2015, "", "")
	beta  = invent.New("Another invented work", "Beta", 2017, "", "")
	gamma = invent.New("A third invented work", "Gamma", 2016, "", "")
)

// group is some papers that each do the same.
type group struct {
	papers int
	steps  []func(*invent.Paper)
}

func (g group) and(step func(*invent.Paper)) group {
	g.steps = append(slices.Clone(g.steps), step)
	return g
}

func using(papers int, kind, name string, cited ...*invent.Paper) group {
	return group{papers: papers}.and(func(p *invent.Paper) { p.Uses(kind, name, cited...) })
}

func method(papers int, name string, cited ...*invent.Paper) group {
	return using(papers, "method", name, cited...)
}

func dataset(papers int, name string, cited ...*invent.Paper) group {
	return using(papers, "dataset", name, cited...)
}

func metric(papers int, name string, cited ...*invent.Paper) group {
	return using(papers, "metric", name, cited...)
}

func (g group) defining(long string) group {
	return g.and(func(p *invent.Paper) { p.Defines(p.Mentions[0].Text, long) })
}

func (g group) claiming() group {
	return g.and(func(p *invent.Paper) { p.Mentions[0].Role = "proposed" })
}

// knowing puts a work into the bibliography, and cites it for nothing.
func (g group) knowing(w *invent.Paper) group {
	return g.and(func(p *invent.Paper) { p.Mention("method", "our model", "introduction", "", w) })
}

func (g group) callingItADataset() group {
	return g.and(func(p *invent.Paper) { p.Sentences[0] = "We use the " + p.Mentions[0].Text + " dataset." })
}

// beside names another dataset in the same sentence.
func (g group) beside(name string) group {
	return g.and(func(p *invent.Paper) { p.Uses("dataset", name).Mentions[1].Sentence = 0 })
}

func (g group) in(year int) group {
	return g.and(func(p *invent.Paper) { p.Header.Year = invent.New("", "", year, "", "").Header.Year })
}

// link links the groups' papers. The i-th is called "User" and invent.Word(i), which is also its author.
func link(text string, groups ...group) linked {
	catalog, collector := works.NewCatalog(), NewCollector()
	n := 0
	for _, g := range groups {
		for range g.papers {
			p := invent.New("User "+invent.Word(n), invent.Word(n), 2020, "", "")
			n++
			for _, step := range g.steps {
				step(p)
			}
			references := works.Summarise(&p.Paper)
			collector.Add(catalog.Add(references), Summarise(&p.Paper, references))
		}
	}
	collector.Close()
	fixes := corrections.Parse(text)
	result := collector.Link(catalog.Resolve(nil).Works, fixes)
	return linked{Result: result, Problems: fixes.Problems()}
}

type linked struct {
	Result
	Problems []string // with the corrections
}

// summary gives each marker's name and papers, by key.
func summary(r linked) string {
	var all []string
	for _, m := range r.Markers {
		all = append(all, fmt.Sprint(m.Name, " ", m.Papers))
	}
	return strings.Join(all, " | ")
}

func check(t *testing.T, want string, groups ...group) {
	t.Helper()
	if got := summary(link("", groups...)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// expect holds a rule to the texts that it takes, and to those that it refuses.
func expect(t *testing.T, rule func(string) bool, takes, refuses []string) {
	t.Helper()
	for _, text := range slices.Concat(takes, refuses) {
		if got := rule(text); got != slices.Contains(takes, text) {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestWhatNamesNothing(t *testing.T) {
	check(t, "", method(2, "our model"), method(2, "the baseline"), method(2, "Encoder"), metric(2, "Mean ± Std"), dataset(2, "CVPR"))
	check(t, "", group{papers: 2}.and(func(p *invent.Paper) { p.Mention("method", "Zorb", "introduction", "") }))
	check(t, "Zorb 0", group{papers: 2}.and(func(p *invent.Paper) { p.Mention("method", "Zorb", "introduction", "", alpha) }))
	check(t, "Zorb 0", group{papers: 1}.and(func(p *invent.Paper) { p.Mention("method", "Zorb", "introduction", "proposed") }))
}

func TestAMentionOfSeveralDatasets(t *testing.T) {
	check(t, "ZORB-10 1 | ZORB-100 1", dataset(1, "ZORB-10/100"))
	check(t, "ZA 1 | ZB 1 | ZC 1 | ZD 1", dataset(1, "ZA ZB ZC ZD"))
	check(t, "ZA ZB ZC 1", dataset(1, "ZA ZB ZC"))
	check(t, "ZA ZB ZC Zorb 1", dataset(1, "ZA ZB ZC Zorb"))
	check(t, "ZA ZB ZC ZD 1", method(1, "ZA ZB ZC ZD"))
}

func TestKinds(t *testing.T) {
	check(t, "Zorb 5", method(3, "Zorb"), dataset(2, "Zorb"))
	check(t, "Zorb 2 | Zorb 3", method(3, "Zorb", alpha), dataset(2, "Zorb", beta))
	check(t, "Zorb 4", method(3, "Zorb", alpha), dataset(1, "Zorb", beta))
	check(t, "Zorb 5", method(3, "Zorb"), dataset(2, "Zorb", beta))
	check(t, "Zorb 5", method(3, "Zorb", alpha), using(2, "task", "Zorb", beta))
	check(t, "Zorb 5", using(3, "task", "Zorb", alpha), method(2, "Zorb", beta))

	called := dataset(2, "Zorb", beta).callingItADataset()
	check(t, "Zorb 6 | Zorb 15", method(15, "Zorb"), called, dataset(4, "Zorb"))
	check(t, "Zorb 22", method(15, "Zorb"), called, dataset(5, "Zorb"))
	check(t, "Zorb 1 | Zorb 9", method(9, "Zorb"), dataset(1, "Zorb", beta).callingItADataset())
	check(t, "Zorb 11", method(9, "Zorb"), dataset(1, "Zorb", beta).callingItADataset(), dataset(1, "Zorb"))
	check(t, "Zorb 11", method(9, "Zorb", beta), called)
}

func TestPapersAndTitlesOutweighTheTagger(t *testing.T) {
	about := invent.New("ZorbSet: a large corpus of folds", "Alpha", 2015, "", "")
	for _, c := range []struct {
		want   string
		groups []group
	}{
		{"dataset:zorbset", []group{method(1, "ZorbSet").callingItADataset()}},
		{"method:zorbset", []group{method(1, "ZorbSet").callingItADataset(), method(1, "ZorbSet")}},
		{"method:zorb", []group{method(1, "Zorb").callingItADataset()}},
		{"dataset:zorbset", []group{method(3, "ZorbSet", about), dataset(1, "ZorbSet"), dataset(1, "ZorbSet", about)}},
		{"method:zorbset", []group{method(3, "ZorbSet", about), dataset(1, "ZorbSet")}},
		{"method:zorbset", []group{method(3, "ZorbSet", alpha), dataset(2, "ZorbSet")}},
	} {
		if got := link("", c.groups...).Markers[0].Key; got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestAMarkersNameAndSpellings(t *testing.T) {
	check(t, "ZorbNet 5", method(4, "ZorbNet-50"), method(1, "ZorbNet"))
	check(t, "ZorbNet 6", method(5, "ZorbNet-50"), method(1, "ZorbNet-18"))
	check(t, "ZorbNet-50 5", method(5, "ZorbNet-50"))
	check(t, "ZorbNets 6", method(5, "ZorbNets"), method(1, "ZorbNet"))
	check(t, "ZorbNet 5", method(4, "ZorbNets"), method(1, "ZorbNet"))
	twice := method(1, "Zorb-Net-50").and(func(p *invent.Paper) { p.Uses("method", "ZorbNet-50") })
	m := link("", method(2, "ZorbNet-50"), twice, method(1, "ZorbNet-18")).Markers[0]
	const want = "[ZorbNet-50 Zorb-Net-50 ZorbNet-18] [zorbnet zorbnet50 zorbnet18] [3 3 1] 4"
	if got := fmt.Sprint(m.Aliases, m.Lookup, m.Spelled, m.Papers); got != want {
		t.Errorf("got %s", got)
	}
	var sizes []group
	for i := range 41 {
		sizes = append(sizes, method(1, fmt.Sprint("ZorbNet-", 10+i)))
	}
	if m := link("", sizes...).Markers[0]; len(m.Aliases) != 40 || len(m.Lookup) != 42 {
		t.Errorf("got %d aliases and %d keys", len(m.Aliases), len(m.Lookup))
	}
}

func TestUsersAreCounted(t *testing.T) {
	compared := method(1, "Zorb").and(func(p *invent.Paper) { p.Mentions[0].Role = "compared" })
	m := link("", method(2, "Zorb").in(2019), method(1, "Zorb").in(0), compared.in(2012)).Markers[0]
	if got := fmt.Sprint(m.Papers, m.Compared, m.Years, m.Early()); got != "4 1 [{2012 1} {2019 2}] 2012" {
		t.Errorf("got %s", got)
	}
	var years []YearCount
	for year := range int32(11) {
		years = append(years, YearCount{Year: year + 1, Papers: 1})
	}
	for papers, want := range map[int]int{0: 0, 1: 1, 3: 1, 4: 2, 10: 2, 11: 3} {
		if got := (&Marker{Years: years[:papers]}).Early(); got != want {
			t.Errorf("among %d papers: got %d, want %d", papers, got, want)
		}
	}
}
