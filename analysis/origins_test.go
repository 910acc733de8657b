package analysis

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

// Unless a case says otherwise, works appear between the early users and the others.
const (
	earlyYear = 2012
	workYear  = 2015
	userYear  = 2020
)

// candidate is a work that may be a marker's origin.
type candidate struct {
	votes, year int
	titled      bool // its title opens with the marker's name
	claims      bool // it is loaded, and says that it proposes the marker
	pinned      bool
}

// originCase is a marker. Where it gets an origin, that is its first candidate.
type originCase struct {
	why, want     string
	kind          string // if it is no method
	denied        bool   // a correction says that it has no origin
	works         []candidate
	strays        int // further works, with one vote each
	silent, early int // users that cite nothing, of userYear and of earlyYear
}

var originCases = []originCase{
	{why: "nobody cites anything", want: "uncited", silent: 2},
	{why: "two votes", want: "clear", works: []candidate{{votes: 2}}},
	{why: "a correction beats the votes", want: "pinned", works: []candidate{{votes: 1, pinned: true}, {votes: 3}}},
	{why: "a correction denies the votes", want: "none", denied: true, works: []candidate{{votes: 3}}},
	{why: "a correction, and no votes", want: "none", denied: true, silent: 2},
	{why: "two votes of eight users of a metric", want: "clear", kind: "metric", works: []candidate{{votes: 2}}, silent: 6},
	{why: "two votes of nine users of a metric", want: "thin", kind: "metric", works: []candidate{{votes: 2}}, silent: 7},
	{why: "a claim alone", want: "self-proposed", works: []candidate{{claims: true}}},
	{why: "equal votes", want: "tie", works: []candidate{{votes: 2}, {votes: 2}}},

	{why: "one vote of four users", want: "one vote", works: []candidate{{votes: 1}}, silent: 3},
	{why: "one vote of five users", want: "thin", works: []candidate{{votes: 1}}, silent: 4},
	{why: "one vote of five users, and the title", want: "one vote", works: []candidate{{votes: 1, titled: true}}, silent: 4},
	{why: "two votes of fifty users", want: "clear", works: []candidate{{votes: 2}}, silent: 48},
	{why: "two votes of fifty-one users", want: "thin", works: []candidate{{votes: 2}}, silent: 49},

	{why: "1.3 times a younger rival", want: "clear", works: []candidate{{votes: 13}, {votes: 10, year: 2016}}},
	{why: "1.2 times a younger rival", want: "close", works: []candidate{{votes: 12}, {votes: 10, year: 2016}}},
	{why: "one vote, under twice the rival's weight", want: "close", works: []candidate{{votes: 1, titled: true}}, strays: 1},
	{why: "one vote, the title, a younger rival", want: "one vote", works: []candidate{{votes: 1, titled: true}, {votes: 1, year: 2016}}},
	{why: "one vote, over twice the rival's weight", want: "one vote", works: []candidate{{votes: 1, claims: true}}, strays: 1},
	{why: "a rival as old has 70%", want: "close", works: []candidate{{votes: 10}, {votes: 7}}},
	{why: "a rival as old has 60%", want: "clear", works: []candidate{{votes: 10}, {votes: 6}}},
	{why: "a younger rival has 70%", want: "clear", works: []candidate{{votes: 10}, {votes: 7, year: 2016}}},

	{why: "three votes of ten", want: "clear", works: []candidate{{votes: 3}}, strays: 7},
	{why: "three votes of eleven", want: "scattered", works: []candidate{{votes: 3}}, strays: 8},
	{why: "few votes, but the title and twice the rival", want: "clear", works: []candidate{{votes: 2, titled: true}}, strays: 9},
	{why: "few votes, titled, under twice the rival", want: "scattered", works: []candidate{{votes: 2, titled: true}, {votes: 2}}, strays: 8},
	{why: "a task with most of the votes", want: "clear", kind: "task", works: []candidate{{votes: 3}}, strays: 2},
	{why: "a task with half of the votes", want: "scattered", kind: "task", works: []candidate{{votes: 2}}, strays: 2},
	{why: "a method with half of the votes", want: "clear", works: []candidate{{votes: 2}}, strays: 2},

	{why: "over a fifth of the uses are three years older", want: "too late", works: []candidate{{votes: 8}}, early: 2},
	{why: "under a fifth of the uses are three years older", want: "clear", works: []candidate{{votes: 9}}, early: 2},
	{why: "two uses are two years older", want: "one vote", works: []candidate{{votes: 1, year: 2014}}, early: 2},
	{why: "three uses, more than the votes, are two years older", want: "too late", works: []candidate{{votes: 2, year: 2014}}, early: 3},
	{why: "as many uses as votes are two years older", want: "clear", works: []candidate{{votes: 3, year: 2014}}, early: 3},
	{why: "more uses than votes are one year older", want: "clear", works: []candidate{{votes: 2, year: 2013}}, early: 3},
	{why: "a claim two years after a use", want: "too late", works: []candidate{{claims: true, year: 2014}}, early: 1},
	{why: "a claim one year after a use", want: "self-proposed", works: []candidate{{claims: true, year: 2013}}, early: 1},
}

// electorate is the papers of all cases. They share the users, to keep the graph small.
type electorate struct {
	users       map[int][]*invent.Paper // by year
	loaded      []*invent.Paper
	corrections string
	made        int
}

func (e *electorate) paper(opening string, year int) *invent.Paper {
	e.made++
	return invent.New(opening+invent.Word(e.made), invent.Word(e.made), year, "", "")
}

func (e *electorate) user(year, n int) *invent.Paper {
	if n == len(e.users[year]) {
		p := e.paper("On ", year)
		e.users[year], e.loaded = append(e.users[year], p), append(e.loaded, p)
	}
	return e.users[year][n]
}

// work makes a candidate's paper.
func (e *electorate) work(kind, name string, c candidate) *invent.Paper {
	opening := "On "
	if c.titled {
		opening = name + ": on "
	}
	p := e.paper(opening, cmp.Or(c.year, workYear))
	if c.claims {
		e.loaded = append(e.loaded, p.Mention(kind, name, "experiment", "proposed"))
	}
	if c.pinned {
		e.corrections += "origin " + name + " => " + p.Title + "\n"
	}
	return p
}

// add lets papers use a name as a case says, and returns the titles of its candidates.
func (e *electorate) add(name string, c originCase) (titles []string) {
	kind, users := cmp.Or(c.kind, "method"), 0
	if c.denied {
		e.corrections += "noorigin " + name + "\n"
	}
	for _, w := range slices.Concat(c.works, slices.Repeat([]candidate{{votes: 1}}, c.strays)) {
		cited := e.work(kind, name, w)
		titles = append(titles, cited.Title)
		for range w.votes {
			e.user(userYear, users).Uses(kind, name, cited)
			users++
		}
	}
	for i := range c.silent {
		e.user(userYear, users+i).Uses(kind, name)
	}
	for i := range c.early {
		e.user(earlyYear, i).Uses(kind, name)
	}
	return titles
}

func TestOriginStatus(t *testing.T) {
	nameOf := func(i int) string { return strings.ToLower(invent.Word(i)) + "ling" }
	e := &electorate{users: map[int][]*invent.Paper{}, made: len(originCases)} // no title shares a word with a name
	var titles [][]string
	for i, c := range originCases {
		titles = append(titles, e.add(nameOf(i), c))
	}
	db := testdb.Empty(t)
	check(t, os.WriteFile(filepath.Join(testdb.Config.Dir, graph.CorrectionsFile), []byte(e.corrections), 0o600))
	q := builtIn(t, db, Options{}, e.loaded...)

	type traced struct{ Status, OriginTitle string }
	for i, c := range originCases {
		answer, err := q.Trace(t.Context(), nameOf(i))
		check(t, err)
		want := traced{Status: c.want}
		if slices.Contains([]string{"clear", "pinned", "one vote", "self-proposed"}, c.want) {
			want.OriginTitle = titles[i][0]
		}
		if got := rowsOf[traced](t, answer); got[0] != want { // early uses may be a second sense
			t.Errorf("%s: got %+v, want %+v", c.why, got, want)
		}
	}

	t.Run("only a sure origin is linked", func(t *testing.T) {
		got := queried[string](t, q, "MATCH (m)-[:ORIGINATES_IN]->() RETURN DISTINCT m.originStatus AS status ORDER BY status")
		if !slices.Equal(got, []string{"clear", "pinned"}) {
			t.Errorf("got %q", got)
		}
	})
	t.Run("a name is found in any spelling, and a slip gets suggestions", func(t *testing.T) {
		answer, err := q.Trace(t.Context(), "ABQ-lings", "abqlixx")
		unknown, is := errors.AsType[*UnknownError](err)
		if len(answer.Rows) != 1 || !is || unknown.Name != "abqlixx" || !slices.Equal(unknown.Suggestions, []string{"abqling"}) {
			t.Errorf("got %v, %v", answer.Rows, err)
		}
	})
}

func TestEveryStatusHasACase(t *testing.T) {
	for status := range marker.Doubts {
		if !slices.ContainsFunc(originCases, func(c originCase) bool { return c.want == status }) {
			t.Errorf("no case is %q", status)
		}
	}
}
