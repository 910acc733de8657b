package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/table"
)

func leaderboardCommand() *cli.Command {
	const mostReported = "the one that most papers report"
	return &cli.Command{
		Name: "leaderboard", Usage: "rank the scores of one benchmark on a dataset", ArgsUsage: "[DATASET]", Category: surveying,
		Description: "Examples:\n   markergraph leaderboard GSM8K\n   markergraph leaderboard FB15k-237 --metric Hits@10 --own\n" +
			"   markergraph leaderboard Cityscapes --split val --by year\n   markergraph leaderboard ETTh1 --task forecasting --where 96",
		Flags: chooserFlags(outputFlags(
			&cli.StringFlag{Name: "metric", Usage: "rank by `METRIC`", DefaultText: mostReported},
			&cli.StringFlag{Name: "task", Usage: "rank the scores for `TASK`", DefaultText: mostReported},
			&cli.StringSliceFlag{Name: "where", Usage: "rank the scores under `CONDITION`, such as 96, 5-shot, x4 or en-de; may be repeated"},
			&cli.StringFlag{Name: "benchmark", Usage: "rank the benchmark with this `KEY`, as benchmarks lists it; needs no DATASET"},
			&cli.StringFlag{Name: "split", Usage: "rank the scores on `SPLIT`, such as test, dev, unstated or all", DefaultText: mostReported},
			&cli.StringFlag{Name: "subset", Usage: "rank one version or `PART`, such as 2.0, STEM, main or all", DefaultText: mostReported},
			&cli.BoolFlag{Name: "own", Usage: "only what papers report for their own methods"},
			&cli.BoolFlag{Name: "all", Usage: "also what is not ranked: ablations, breakdowns, doubtful scores and a method's other numbers"},
			choice("by", "rank all scores, or give the best so far in each year", "score", "year"),
		)),
		Action: runLeaderboard,
	}
}

func runLeaderboard(c *cli.Context) error {
	if c.NArg() == 0 && c.String("benchmark") == "" {
		return usagef("missing argument: %s DATASET", c.Command.HelpName)
	}
	if c.NArg() > 1 {
		return usagef("leaderboard takes one dataset; put a name with spaces in quotes")
	}
	how := analysis.Ranking{
		Metric: c.String("metric"), Subset: c.String("subset"), Split: c.String("split"), Own: c.Bool("own"), ByYear: c.String("by") == "year",
		Task: c.String("task"), Where: c.StringSlice("where"), Benchmark: c.String("benchmark"), All: c.Bool("all"),
	}
	return ask(c, graph.Linked, func(q analysis.Questions) (*graph.Table, error) {
		t, err := table.Of(q.Leaderboard(c.Context, c.Args().First(), how))
		if err == nil && c.String("format") == "table" {
			t = forTerminal(t)
		}
		return t, err
	})
}

// leaderboardWidths keep a row within a wide terminal. JSON and CSV give the whole texts.
var leaderboardWidths = map[string]int{"method": 34, "setting": 24, "paper": 36}

// forTerminal shows the values as they are printed. The metric is the same in all rows, and a note names it.
func forTerminal(t *graph.Table) *graph.Table {
	columns := []string{"rank", "method", "printed", "setting", "own", "paper", "year", "table", "page", "reports", "note"}
	if slices.ContainsFunc(t.Rows, func(row []any) bool { return len(table.Strings(t.Cell(row, "code"))) > 0 }) {
		columns = append(columns, "code")
	}
	t = t.Select(columns...)
	t.Columns[slices.Index(t.Columns, "printed")] = "value"
	return narrowed(t, leaderboardWidths)
}
