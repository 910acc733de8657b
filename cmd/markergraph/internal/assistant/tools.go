package assistant

import (
	"context"
	"errors"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func addTools(s *server) {
	add(s, "trace", "Find the paper that introduced a method, dataset or metric, with the votes, rivals and sentences that cite it.", trace)
	addPlain(s, "cite", "Give BibTeX for the paper that introduced each name. It also knows names that the user's papers lack.", s.cite)
	add(s, "papers", "List the user's papers. With `using`, each has its role, and the page and sentence that show the use.", papers)
	add(s, "paper", "Describe one paper: what it proposes, compares with and uses, its main scores, and similar papers.", paper)
	add(s, "compare", "Compare papers: what each proposes, and its baselines, datasets and metrics. `key` is its BibTeX key.", compare)
	add(s, "trend", "Give each year's share of papers that use a marker, with the counts behind it.", trend)
	add(s, "top", "Rank each year's most used methods and datasets, or what is used together with a marker.", top)
	add(s, "institutions", "Count each institution's or sector's papers, and those that introduced a method or dataset.", institutions)
	add(s, "leaderboard", "Rank the scores that the papers' tables give on a dataset, each with its paper, table and page.", leaderboard)
	add(s, "benchmarks", "List the contests in the papers' tables by task, each with its key, its conditions and its leader.", benchmarks)
	add(s, "baselines", "Give methods' scores on several datasets under one protocol, each with its paper, table and page.", baselines)
	add(s, "lineage",
		"Show what a method builds on and what builds on it, from older to newer, each with its paper, page and sentence.", lineage)
	add(s, "roadmap", "Show which older methods a method was compared with, and which newer ones with it. That need not be descent.", roadmap)
	add(s, "missing", "List the origin papers that are most worth adding to the collection.", missing)
	add(s, "changes", "Say what the last run changed, or all since a date: papers, records, origins and newly shared names.", changes)
}

type traceArguments struct {
	limited
	Names []string `json:"names" jsonschema:"the markers, such as ResNet or SQuAD"`
}

func trace(ctx context.Context, q analysis.Questions, in traceArguments) (answer, error) {
	t, err := table.Of(q.Trace(ctx, in.Names...))
	return brief(t, err, in.rows(max(usualRows, len(in.Names))), "aliases")
}

type citeArguments struct {
	traceArguments
	About string `json:"about,omitempty" jsonschema:"words on the subject, to choose among the senses of a name"`
}

// cite answers from the atlas alone, and says so, if the database is absent, down or busy.
func (s *server) cite(ctx context.Context, call *mcp.CallToolRequest, in citeArguments) (a answer, err error) {
	var own error // the question's, as for an unknown name
	use := func(q analysis.Questions) error {
		q.About = in.About
		cited, unanswered := q.Cite(ctx, in.Names...)
		if cited != nil {
			cited.Rows = slices.DeleteFunc(cited.Rows, func(row analysis.Citation) bool { return row.Sense > 1 })
		}
		t, unanswered := table.Of(cited, unanswered)
		a, own = brief(t, unanswered, in.rows(len(in.Names)), "authors more_authors venue doi arxiv sense notes") // the entry has them
		return own
	}
	if err = s.consult(ctx, call, use); err == nil || errors.Is(err, own) {
		return a, err
	}
	note := "The atlas answers alone, without the user's papers: " + err.Error() + "."
	if err := use(analysis.Questions{Atlas: s.config.Atlas}); err != nil {
		return a, errors.Join(err, errors.New(note))
	}
	a.Notes = append(a.Notes, note)
	return a, nil
}

func papers(ctx context.Context, q analysis.Questions, in choosing) (answer, error) {
	t, err := table.Of(in.among(q).List(ctx))
	return brief(t, err, in.rows(usualRows), "methodology experiment forms authors")
}

type paperArguments struct {
	limited
	Paper string `json:"paper" jsonschema:"its title or a part of it, its file, DOI, arXiv id or id"`
	Kind  string `json:"kind,omitempty" jsonschema:"only its markers of this kind: method, dataset, metric or task"`
}

type card struct {
	Paper   map[string]any `json:"paper"`
	Markers answer         `json:"markers"`
	Scores  answer         `json:"scores"`
	Similar answer         `json:"similar"`
}

func paper(ctx context.Context, q analysis.Questions, in paperArguments) (card, error) {
	const usualMarkers, usualScores = 15, 5
	q, err := ofKind(q, in.Kind)
	if err != nil {
		return card{}, err
	}
	whole, err := q.Paper(ctx, in.Paper)
	if err != nil {
		return card{}, err
	}
	part := func(t *graph.Table, limit int, dropped string) answer {
		a, failed := brief(t, nil, limit, dropped)
		err = errors.Join(err, failed)
		return a
	}
	c := card{
		Markers: part(mostMentioned(whole.Markers, in.rows(usualMarkers)), mostRows, "origin_id mentions papers general key"),
		Scores:  part(whole.Scores.Table(), in.rows(usualScores), "printed rival_printed dataset_key"),
		Similar: part(whole.Similar.Table(), usualRows, "file"),
	}
	if header := part(whole.Header.Table(), 1, ""); err == nil {
		c.Paper = header.Rows[0]
	}
	return c, err
}

// mostMentioned keeps so many of a paper's markers, from each role and kind in turn, so that its baselines do not crowd out the rest.
func mostMentioned(markers *table.Answer[analysis.Use], limit int) *graph.Table {
	places, seen := make([]int, len(markers.Rows)), map[[2]string]int{} // each row's place in its group
	for i, row := range markers.Rows {
		group := [2]string{row.Role, row.Kind}
		places[i] = seen[group]
		seen[group]++
	}
	kept := map[int]bool{}
	for place := 0; len(kept) < min(limit, len(places)); place++ {
		for i := range places {
			if places[i] == place && len(kept) < limit {
				kept[i] = true
			}
		}
	}
	t := &table.Answer[analysis.Use]{Notes: markers.Notes, Omitted: len(places) - len(kept)}
	for i, row := range markers.Rows {
		if kept[i] {
			t.Rows = append(t.Rows, row)
		}
	}
	return t.Table()
}

type compareArguments struct {
	choosing
	Papers []string `json:"papers,omitempty" jsonschema:"titles or parts of them, files, DOIs or arXiv ids; without them, all that are chosen"`
	Matrix string   `json:"matrix,omitempty" jsonschema:"dataset, method or metric: say instead which of the most used each paper uses"`
}

func compare(ctx context.Context, q analysis.Questions, in compareArguments) (answer, error) {
	q = in.among(q)
	q.Limit = in.rows(max(usualRows, len(in.Papers)))
	if in.Matrix != "" {
		t, err := q.Matrix(ctx, in.Matrix, mostInList, in.Papers...)
		return brief(t, err, q.Limit, "")
	}
	t, err := table.Of(q.Compare(ctx, in.Papers...))
	return brief(t, err, q.Limit, "")
}

type trendArguments struct {
	choosing
	Names []string `json:"names" jsonschema:"the markers"`
	By    string   `json:"by,omitempty" jsonschema:"country or venue: part each year by that"`
}

func trend(ctx context.Context, q analysis.Questions, in trendArguments) (answer, error) {
	t, err := table.Of(in.among(q).Trend(ctx, in.By, in.Names...))
	return brief(t, err, in.rows(mostRows), "kind") // its rows are short, and the latest come last
}

type topArguments struct {
	choosing
	Kind     string   `json:"kind,omitempty" jsonschema:"method, dataset, metric or task"`
	Types    []string `json:"types,omitempty" jsonschema:"only methods of these types: model, technique, layer, loss, optimiser, software"`
	With     string   `json:"with,omitempty" jsonschema:"rank what the papers that use this marker also use"`
	Compared bool     `json:"compared,omitempty" jsonschema:"only baselines"`
}

func top(ctx context.Context, q analysis.Questions, in topArguments) (answer, error) {
	const lastYear = 20 // its ten methods and ten datasets
	q, err := ofKind(in.among(q), in.Kind)
	if err != nil {
		return answer{}, err
	}
	if q.Types, err = analysis.MethodTypes(q.Kind, in.Types...); err != nil {
		return answer{}, err
	}
	var t *graph.Table
	switch {
	case in.With != "":
		t, err = table.Of(q.With(ctx, in.With, in.Compared))
	case in.Compared:
		t, err = table.Of(q.Baselines(ctx))
	default:
		t, err = table.Of(q.Top(ctx))
	}
	return brief(t, err, in.rows(lastYear), "share_of_top")
}

type leaderboardArguments struct {
	choosing
	Dataset   string   `json:"dataset" jsonschema:"such as GSM8K"`
	Metric    string   `json:"metric,omitempty" jsonschema:"the default is the one that most papers report"`
	Split     string   `json:"split,omitempty" jsonschema:"such as test, dev or all"`
	Subset    string   `json:"subset,omitempty" jsonschema:"a version or a part of the dataset, or all"`
	Own       bool     `json:"own,omitempty" jsonschema:"only what papers report for their own methods"`
	Task      string   `json:"task,omitempty" jsonschema:"such as object detection"`
	Where     []string `json:"where,omitempty" jsonschema:"conditions, such as 96, 5-shot or en-de"`
	Benchmark string   `json:"benchmark,omitempty" jsonschema:"its key"`
	All       bool     `json:"all,omitempty" jsonschema:"also the scores that are not ranked"`
}

func leaderboard(ctx context.Context, q analysis.Questions, in leaderboardArguments) (answer, error) {
	how := analysis.Ranking{
		Metric: in.Metric, Split: in.Split, Subset: in.Subset, Own: in.Own, Task: in.Task, Where: in.Where, Benchmark: in.Benchmark, All: in.All,
	}
	t, err := table.Of(in.among(q).Leaderboard(ctx, in.Dataset, how))
	return brief(t, err, in.rows(usualRows), "outlier disagreements printed scaled file address")
}

type methodArguments struct {
	limited
	Method string `json:"method" jsonschema:"such as TransE"`
	Depth  int    `json:"depth,omitempty" jsonschema:"the most steps back from the method, and forward"`
}

func lineage(ctx context.Context, q analysis.Questions, in methodArguments) (answer, error) {
	q.Depth, q.Limit = max(in.Depth, 0), in.rows(usualRows)
	edges, _, err := q.Lineage(ctx, in.Method)
	t, err := table.Of(edges, err)
	return brief(t, err, q.Limit, "from_papers to_papers")
}

func roadmap(ctx context.Context, q analysis.Questions, in methodArguments) (answer, error) {
	q.Depth, q.Limit = max(in.Depth, 0), in.rows(usualRows)
	edges, _, err := q.Roadmap(ctx, in.Method, true)
	t, err := table.Of(edges, err)
	return brief(t, err, q.Limit, "")
}

func missing(ctx context.Context, q analysis.Questions, in choosing) (answer, error) {
	t, err := table.Of(in.among(q).Missing(ctx))
	return brief(t, err, in.rows(usualRows), "")
}

type changesArguments struct {
	limited
	Since string `json:"since,omitempty" jsonschema:"a date such as 2027-01-31 or 7d, or the run after which to start"`
}

// changes shares the rows among the events, so that many new papers do not crowd out a record.
func changes(ctx context.Context, q analysis.Questions, in changesArguments) (answer, error) {
	const usualChanges = 20
	all, err := q.Changes(ctx, in.Since)
	shown := analysis.Account{Period: all.Period}
	for each := 1; each <= mostRows && len(shown.Changes) < min(in.rows(usualChanges), len(all.Changes)); each++ {
		shown.Changes = nil
		for _, s := range all.Sections(each) {
			shown.Changes = append(shown.Changes, s.Changes...)
		}
	}
	rows := analysis.ChangeRows(shown)
	if rows.Omitted = len(all.Changes) - len(shown.Changes); rows.Omitted > 0 {
		rows.Notef("In all: %s.", all.Headline())
	}
	t, err := table.Of(rows, err)
	return brief(t, err, in.rows(usualChanges), "text")
}
