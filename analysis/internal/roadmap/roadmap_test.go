package roadmap

import (
	"fmt"
	"slices"
	"testing"
)

func method(key string, year int) *Method {
	return &Method{Key: key, Cluster: "one", Origin: "of " + key, Year: year}
}

func baseline(m *Method) Use {
	return Use{Method: m, Experiment: 1, Compared: true, Versus: true, Comparisons: 1}
}

func introducing(m *Method, others ...Use) Paper {
	return Paper{ID: m.Origin, Uses: append(others, Use{Method: m, Experiment: 5})}
}

func TestEdges(t *testing.T) {
	a, b, c := method("a", 2015), method("b", 2016), method("c", 2017)
	undated, foreign, heir := method("undated", 0), method("foreign", 2018), method("heir", 2018)
	foreign.Cluster, heir.Parents = "another", []string{"a"}
	part, titled := method("part", 2017), method("titled", 2017)
	part.Origin, titled.Origin, titled.OpensTitle = c.Origin, c.Origin, true
	inText := Use{Method: a, Experiment: 1, Compared: true, Versus: true}
	barred := method("barred", 2018)
	barred.NoArrows = []string{"b"}
	cited := func(p Paper) Paper { p.Cites = []string{a.Origin}; return p }
	withMain := func(p Paper) Paper { p.HasMain = true; return p }
	fromTEI := func(p Paper) Paper { p.FromTEI = true; return cited(p) }
	inGarbled := func(m *Method) Use { return Use{Method: m, Experiment: 1, Compared: true} }
	third := func(id string, uses ...Use) Paper { return Paper{ID: id, FromTEI: true, Uses: uses} }
	early, late := method("z", 2016), method("y", 2016)
	citingEarly := introducing(late, baseline(early))
	citingEarly.Cites = []string{early.Origin}
	for name, test := range map[string]struct {
		papers []Paper
		want   []string
	}{
		"a baseline in a table": {[]Paper{introducing(b, baseline(a))}, []string{"a > b"}},
		"a baseline in the text needs its origin cited": {
			[]Paper{introducing(b, inText), cited(introducing(c, inText))},
			[]string{"a > c"},
		},
		"a parent that the experiments dwell on": {
			[]Paper{fromTEI(introducing(heir, Use{Method: a, Experiment: 3}))}, []string{"a > heir, inferred"},
		},
		"a baseline that nothing shows beside it": {[]Paper{cited(introducing(b, Use{Method: a, Experiment: 1, Compared: true}))}, nil},
		"a correction drops an edge, and a shortcut takes its place": {
			[]Paper{introducing(b, baseline(a)), introducing(barred, baseline(a), baseline(b))}, []string{"a > b", "a > barred"},
		},
		"the first that it proposes": {
			[]Paper{withMain(introducing(c, baseline(a), Use{Method: part, Main: true}))}, []string{"a > part"},
		},
		"and no part in its place":              {[]Paper{withMain(introducing(c, baseline(a)))}, nil},
		"a parent in passing":                   {[]Paper{fromTEI(introducing(heir, Use{Method: a, Experiment: 2}))}, nil},
		"nothing later or undated":              {[]Paper{introducing(a, baseline(b)), introducing(c, baseline(undated))}, nil},
		"the most mentioned of its own methods": {[]Paper{introducing(c, baseline(a), Use{Method: part, Experiment: 2})}, []string{"a > c"}},
		"unless its title has another":          {[]Paper{introducing(c, baseline(a), Use{Method: titled})}, []string{"a > titled"}},
		"a longer path replaces an edge in a cluster": {
			[]Paper{introducing(b, baseline(a)), introducing(c, baseline(a), baseline(b))}, []string{"a > b", "b > c"},
		},
		"and across clusters makes it indirect": {
			[]Paper{introducing(b, baseline(a)), introducing(foreign, baseline(a), baseline(b))},
			[]string{"a > b", "a > foreign, indirect", "b > foreign"},
		},
		"the name by which others compare with it, though it proposes another first": {
			[]Paper{withMain(fromTEI(introducing(c, inText))), third("p", inGarbled(c)), third("q", inGarbled(c))}, []string{"a > c, inferred"},
		},
		"a paper's second method, from its parent alone": {
			[]Paper{withMain(fromTEI(introducing(heir, inGarbled(a), Use{Method: b, Versus: true, Comparisons: 1})))},
			[]string{"a > heir, inferred"},
		},
		"other papers add a parent that a garbled origin misses": {
			[]Paper{fromTEI(introducing(heir, baseline(b))), third("p", inGarbled(a), inGarbled(heir))},
			[]string{"a > heir, inferred", "b > heir"},
		},
		"citations order the origins of one year": {[]Paper{introducing(early), citingEarly}, []string{"z > y"}},
		"other papers make up for a lost reference": {
			[]Paper{{ID: b.Origin, FromTEI: true, Uses: []Use{inGarbled(a), {Method: b}}}, third("p", inGarbled(a), inGarbled(b))},
			[]string{"a > b, inferred"},
		},
		"baselines together in garbled tables": {[]Paper{third("p", inGarbled(a), inGarbled(b), Use{Method: c})}, []string{"a > b, inferred"}},
		"but not where tables can be read":     {[]Paper{{ID: "p", Uses: []Use{inGarbled(a), inGarbled(b)}}}, nil},
		"nor for an origin whose tables can":   {[]Paper{introducing(b), third("p", baseline(a), baseline(b))}, nil},
		"one table and one cluster stand in for an origin that is not loaded": {
			[]Paper{{ID: "survey", Uses: []Use{baseline(a), baseline(b), baseline(foreign), {Method: c, Compared: true, Comparisons: 2}}}},
			[]string{"a > b, inferred"},
		},
	} {
		var got []string
		for _, e := range Edges(test.papers) {
			text := fmt.Sprint(e.Old.Key, " > ", e.New.Key)
			if e.Inferred {
				text += ", inferred"
			}
			if !e.Direct {
				text += ", indirect"
			}
			got = append(got, text)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestOnlyTheUsualRivalsAndTheParentsGetAnInferredEdge(t *testing.T) {
	heir := method("heir", 2020)
	heir.Parents = []string{"parent"}
	var all []Use
	for _, m := range []*Method{heir, method("x", 2015), method("y", 2015), method("z", 2015), method("rare", 2015), method("parent", 2015)} {
		all = append(all, Use{Method: m, Experiment: 1, Compared: true})
	}
	var got []string
	for _, e := range Edges([]Paper{{ID: "p", FromTEI: true, Uses: all}, {ID: "q", FromTEI: true, Uses: all[:4]}}) {
		got = append(got, e.Old.Key)
	}
	if want := []string{"parent", "x", "y", "z"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
