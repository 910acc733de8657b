package descent

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

type name = invent.Name

// credulous believes every pair, so that only the rules keep an edge out.
var credulous = &Model{Trees: []Tree{{Leaves: []float32{5}}}}

// link returns the edges as "child > parent", the sentence or the basis of each, and the problems with the corrections.
func link(m *Model, text string, papers ...*invent.Paper) (edges, evidence, problems []string) {
	catalog, collector, reader := works.NewCatalog(), markers.NewCollector(), NewReader(m)
	sentences := map[*works.File][]string{}
	for _, p := range papers {
		references := works.Summarise(&p.Paper)
		file := catalog.Add(references)
		collector.Add(file, markers.Summarise(&p.Paper, references))
		reader.Add(file, reader.Read(&p.Paper))
		sentences[file] = p.Sentences
	}
	all := catalog.Resolve(nil).Works
	fixes := corrections.Parse(text)
	linked := collector.Link(all, fixes)
	found, problems := reader.Edges(all, linked)
	for _, e := range found {
		edges, evidence = append(edges, strings.ReplaceAll(e.Child+" > "+e.Parent, "method:", "")), append(evidence, e.Basis)
		if e.Paper != nil && !e.Inferred {
			evidence[len(evidence)-1] = sentences[e.Paper.Source][e.Sentence]
		}
	}
	return edges, evidence, append(fixes.Problems(), problems...)
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func origin(method string, year int) *invent.Paper {
	return invent.New(method+": folding at scale", method+"maker", year, "", "")
}

func blip() *invent.Paper {
	return invent.Successor("Blip: folding faster", "Blip", 2020, "Zorb", origin("Zorb", 2018))
}

func TestTheModelFitsTheSigns(t *testing.T) {
	var want []string
	for _, s := range AllFeatures {
		want = append(want, s.Name)
	}
	expect(t, Builtin().Features, want...)
}

func TestAnOriginsOwnWordsGiveItsParentAndNoBaseline(t *testing.T) {
	p := blip().Says("experiment", "We compare our results with those of Quux [2].",
		name{Text: "Quux", Role: "compared", Cited: origin("Quux", 2019)})
	edges, evidence, _ := link(Builtin(), "", p)
	expect(t, edges, "blip > zorb")
	expect(t, evidence, "In this paper we propose Blip, which extends Zorb [1] with a gate.")
}

func TestLaterPapersGiveAParentWhoseOriginIsNotLoaded(t *testing.T) {
	older, newer := name{Text: "ZorbNet", Cited: origin("ZorbNet", 2016)}, name{Text: "BlipNet", Cited: origin("BlipNet", 2018)}
	for _, c := range []struct {
		sentence string
		names    []name
		want     []string
	}{
		{"BlipNet [1] is an extension of ZorbNet [2] to long inputs.", []name{newer, older}, []string{"blipnet > zorbnet"}},
		{"Building on ZorbNet [1], BlipNet [2] adds a gate.", []name{older, newer}, []string{"blipnet > zorbnet"}},
		{"We compare with BlipNet [1] and ZorbNet [2] on all tasks.", []name{newer, older}, nil},
	} {
		edges, _, _ := link(Builtin(), "", invent.New("A later study", "Later", 2021, "", "").Says("experiment", c.sentence, c.names...))
		expect(t, edges, c.want...)
	}
}

func TestTheSentenceIsChosenForWhatItShows(t *testing.T) {
	own, older := name{Text: "QuickZorb", Role: "proposed"}, name{Text: "Zorb", Cited: origin("Zorb", 2018)}
	p := origin("QuickZorb", 2020).Says("introduction", "QuickZorb is the name of what follows.", own).
		Says("experiment", "QuickZorb achieves better accuracy than Zorb [1] on all datasets.", own, older)
	believing := &Model{Wording: Builtin().Wording, Trees: credulous.Trees}
	_, evidence, _ := link(believing, "", p)
	expect(t, evidence, "QuickZorb is named after Zorb; the paper of QuickZorb names Zorb once")

	const plain = "Our model is built upon Zorb [2] and adds a gate."
	_, evidence, _ = link(believing, "", p.Says("methodology", plain, older))
	expect(t, evidence, plain)
}

func TestTheNearestParentIsPreferred(t *testing.T) {
	edge := func(parent string, probability float64, inferred bool) scoredEdge {
		return scoredEdge{Edge: Edge{Child: "c", Parent: parent}, probability: probability, hasSentence: !inferred}
	}
	named := edge("far", 0.7, true)
	named.isNamedAfter = true
	for why, c := range map[string]struct {
		near, far scoredEdge
		kept      int
	}{
		"the near one is likelier":    {edge("near", 0.9, false), edge("far", 0.8, false), 1},
		"only the near one is shown":  {edge("near", 0.7, false), edge("far", 0.9, true), 1},
		"the far one is likelier":     {edge("near", 0.7, false), edge("far", 0.9, false), 2},
		"the two are not related":     {edge("near", 0.9, false), edge("aunt", 0.8, false), 2},
		"it is named after the other": {edge("near", 0.9, false), named, 2},
	} {
		if kept := (ancestry{"near": {"far"}}).nearest([]scoredEdge{c.near, c.far}); len(kept) != c.kept || kept[0].Parent != "near" {
			t.Errorf("%s: kept %v", why, kept)
		}
	}
}

func TestWhatCannotBeAParent(t *testing.T) {
	for why, p := range map[string]*invent.Paper{
		"a tool":        invent.Successor("Blip: folding faster", "Blip", 2020, "PyTorch", origin("PyTorch", 2018)),
		"an optimiser":  invent.Successor("Blip: folding faster", "Blip", 2020, "Adam", origin("Adam", 2015)),
		"a layer":       invent.Successor("Blip: folding faster", "Blip", 2020, "ReLU", origin("ReLU", 2010)),
		"a later thing": invent.Successor("Blip: folding faster", "Blip", 2020, "Zorb", origin("Zorb", 2023)),
	} {
		if edges, _, _ := link(credulous, "", p); slices.ContainsFunc(edges, func(e string) bool { return strings.HasPrefix(e, "blip") }) {
			t.Errorf("%s gives %q", why, edges)
		}
	}
	edges, _, _ := link(credulous, "", blip())
	expect(t, edges, "blip > zorb")
}

func TestOnlyAWholeSentenceIsEvidence(t *testing.T) {
	for _, text := range []string{
		"Blip extends Zorb 71.2 80.4 Quux 69.9 78.1 Ours 73.0 81.5.",
		"…and so we find that Blip extends Zorb with a gate.",
		"Blip extends Zorb",
	} {
		p := invent.New("A later study", "Later", 2021, "", "").Says("experiment", text, name{Text: "Blip"}, name{Text: "Zorb"})
		edges, _, _ := link(credulous, "", p)
		expect(t, edges)
	}
}

func TestCorrections(t *testing.T) {
	for corrections, want := range map[string][]string{
		"noparent Blip => Zorb":                        nil,
		"ignore Zorb":                                  nil,
		"general Zorb":                                 nil,
		"drop Zorb => Blip: folding faster":            nil,
		"parent blip -> ZORB\nparent Blip => Zorb":     {"blip > zorb"},
		"parent Blip => Zorb\nnoparent Blip => Zorb":   nil,
		"parent Zorb => Blip":                          {"zorb > blip"},
		"parent Blip => Quux":                          {"blip > quux", "blip > zorb"},
		"parent Blip => Quix\nrename Quux => Quix":     {"blip > quux", "blip > zorb"},
		"parent Zorb => Quux\nparent Quux => Blip # !": {"quux > blip", "zorb > quux"},
	} {
		edges, _, problems := link(Builtin(), corrections, blip().Uses("method", "Quux"))
		if !slices.Equal(edges, want) || len(problems) > 0 {
			t.Errorf("%q gives %q and %q, want %q", corrections, edges, problems, want)
		}
	}
}

func TestCorrectionsThatCannotHold(t *testing.T) {
	for corrections, want := range map[string]string{
		"parent Blip => Zorb\nparent Zorb => Blip": `line 2: other lines make "Blip" descend from "Zorb"`,
		"parent Blip => blip":                      `line 1: "Blip" and "blip" are one method; split them first`,
		"parent Blip => Quux":                      `line 1: no method is called "Quux"`,
		"noparent dataset: Quux => Blip":           "line 1: only a method has a parent",
		"parent Blip => Zorb\nignore Zorb":         "line 1: another line ignores one of the two",
		"parent Blip":                              "line 1: write it as: parent NAME => OLDER",
	} {
		_, _, problems := link(Builtin(), corrections, blip().Uses("dataset", "Quux"))
		expect(t, problems, want)
	}
}

// tangle returns papers of one year that say at random which of a few methods extend which.
func tangle(random *rand.Rand) (papers []*invent.Paper) {
	for i := range 12 {
		p := invent.New("A study of "+invent.Word(i), invent.Word(i), 2020, "", "")
		for range 3 {
			a, b := invent.Word(random.IntN(8))+"Net", invent.Word(random.IntN(8))+"Net"
			p.Says("methodology", fmt.Sprintf("As study %d shows, %s extends %s.", i, a, b), name{Text: a}, name{Text: b})
		}
		papers = append(papers, p)
	}
	return papers
}

func TestAnyOrderGivesTheSameEdgesAndNoCycle(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 0))
		papers := tangle(random)
		edges, evidence, _ := link(credulous, "", papers...)
		random.Shuffle(len(papers), func(i, j int) { papers[i], papers[j] = papers[j], papers[i] })
		again, evidenceAgain, _ := link(credulous, "", papers...)
		expect(t, again, edges...)
		expect(t, evidenceAgain, evidence...)

		// Without a cycle, taking away the edges whose parent has none of its own leaves nothing in the end.
		left := slices.Clone(edges)
		for range edges {
			before := "\n" + strings.Join(left, "\n")
			left = slices.DeleteFunc(left, func(e string) bool { return !strings.Contains(before, "\n"+strings.Fields(e)[2]+" >") })
		}
		if len(edges) == 0 || len(left) > 0 {
			t.Errorf("seed %d: of %d edges, %q lead into a cycle", seed, len(edges), left)
		}
	}
}

func TestNamesThatTellOfDescent(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"zorbv3", "zorbv2"}: true, {"zorbv3+", "zorbv3"}: true, {"zorb2", "zorb"}: true, {"fastzorb", "zorbs"}: true,
		{"zorbv2", "zorbv3"}: false, {"zorb101", "zorb50"}: false, {"zorbs", "zorb"}: false, {"zorb", "or"}: false,
	} {
		if got := namedAfter(pair[0], pair[1]); got != want {
			t.Errorf("%s is named after %s: %v", pair[0], pair[1], got)
		}
	}
}

func TestNotesStaySmall(t *testing.T) {
	p := invent.New("A long survey", "One", 2020, "", "")
	for i := range 300 {
		a, b := invent.Word(i)+"Net", invent.Word(i+1)+"Net"
		p.Says("methodology", a+" is an extension of "+b+".", name{Text: a}, name{Text: b})
	}
	if n := NewReader(Builtin()).Read(&p.Paper); len(n.Subjects) != maxSubjects || len(n.Statements) != maxStatements {
		t.Errorf("%d subjects and %d statements are kept", len(n.Subjects), len(n.Statements))
	}
}
