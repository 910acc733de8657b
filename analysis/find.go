package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/store"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Questions answers from a graph. Call its methods inside graph.DB.Ask, which refuses a graph that is half written.
type Questions struct {
	DB       *graph.DB
	From, To int    // limit the years; 0 is no limit
	Kind     string // limits the kind of marker or cluster; may be empty
	Limit    int    // lets an answer leave out the rows after so many, and count them as Omitted; 0 asks for all
}

// UnknownError is a name that no marker has.
type UnknownError struct {
	Name        string
	Suggestions []string
}

func (e *UnknownError) Error() string {
	if len(e.Suggestions) == 0 {
		return fmt.Sprintf("no marker is called %q", e.Name)
	}
	return fmt.Sprintf("no marker is called %q; did you mean %s?", e.Name, strings.Join(e.Suggestions, ", "))
}

func (q Questions) read(ctx context.Context, name string, params store.Params) (*graph.Table, error) {
	all := store.Params{"from": table.OrNull(q.From), "to": table.OrNull(q.To), "kind": table.OrNull(q.Kind)}
	for key, value := range params {
		all[key] = value
	}
	return store.Of(q.DB).Read(ctx, "ask/"+name, all)
}

type found struct{ key, name, kind string }

// find returns the senses of a name, the most used first. Case, punctuation, plurals and words such as "dataset" do not matter.
func (q Questions) find(ctx context.Context, name string) ([]found, error) {
	if size, err := q.read(ctx, "empty", nil); err != nil || size.Rows[0][0] == true {
		return nil, cmp.Or[error](err, fmt.Errorf("the graph has no markers yet, so none is called %q; run `markergraph build PATH`", name))
	}
	key := names.Fold(table.Shorten(name, 200))
	keys, shown := []string{key, names.Key(marker.Method, name), names.Key(marker.Dataset, name), strings.TrimSuffix(key, "s"), key + "s"}, []string{}
	for kind := range marker.Kind(marker.Kinds) {
		if q.Kind == "" || q.Kind == kind.String() {
			shown = append(shown, kind.String()+":"+key)
		}
	}
	var senses []found
	take := func(query string, params store.Params) error {
		t, err := q.read(ctx, query, params)
		for _, r := range t.Rows {
			senses = append(senses, found{r[0].(string), r[1].(string), r[2].(string)})
		}
		return err
	}
	term := strings.NewReplacer("+", `\+`).Replace
	for i, key := range slices.DeleteFunc(keys, func(k string) bool { return k == "" || len(k) > 250 }) {
		err := take("find", store.Params{"key": key, "search": term(key)})
		if err == nil && len(senses) == 0 && i == 0 {
			err = take("find_named", store.Params{"keys": shown})
		}
		if err != nil || len(senses) > 0 {
			return senses, err
		}
	}
	unknown := &UnknownError{Name: name}
	if len(key) < 2 || len(key) > 250 {
		return nil, unknown
	}
	t, err := q.read(ctx, "suggest", store.Params{"search": fmt.Sprintf("%s~%d %[1]s*", term(key), min(2, len(key)/3))})
	for _, r := range t.Rows {
		unknown.Suggestions = append(unknown.Suggestions, r[0].(string))
	}
	return nil, cmp.Or[error](err, unknown)
}

// first returns a name's most used sense, and a note if it has others.
func (q Questions) first(ctx context.Context, name string) (found, []string, error) {
	senses, err := q.find(ctx, name)
	if err != nil {
		return found{}, nil, err
	}
	var others, notes []string
	for _, s := range senses[1:min(len(senses), 6)] {
		others = append(others, fmt.Sprintf("the %s %q", s.kind, s.name))
	}
	if len(others) > 0 {
		notes = []string{fmt.Sprintf("This is about the %s %s. The name also stands for %s.", senses[0].kind, senses[0].name, strings.Join(others, ", "))}
	}
	return senses[0], notes, nil
}

// coverage counts the papers that lack each fact.
type coverage map[string]int

// counted answers with a query, and lets explain add notes from the coverage.
func (q Questions) counted(ctx context.Context, name string, params store.Params, explain func(*graph.Table, coverage)) (*graph.Table, error) {
	counts, err := q.read(ctx, "coverage", nil)
	if err != nil {
		return nil, err
	}
	c := coverage{}
	for i, column := range counts.Columns {
		c[column] = table.Int(counts.Rows[0][i])
	}
	params["last"] = c["last_year"]
	t, err := q.read(ctx, name, params)
	if err != nil {
		return nil, err
	}
	if c["papers"] == 0 {
		t.Notef("The graph has no papers yet: run `markergraph build PATH`.")
	} else {
		explain(t, c)
	}
	return t, nil
}

func (c coverage) leftOut(t *graph.Table, column, fact string) {
	t.Notef("Left out for lack of %s: %d of %d papers.", fact, c[column], c["papers"])
}

func ifEmpty(t *graph.Table, why string) {
	if len(t.Rows) == 0 {
		t.Notef("The table is empty: %s.", why)
	}
}
