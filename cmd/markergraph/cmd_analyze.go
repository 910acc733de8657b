package main

import (
	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

func analyzeFlags() []cli.Flag {
	return []cli.Flag{
		count("method-clusters", "make about `N` clusters of methods; 0 scales with the corpus", 0),
		count("metric-clusters", "make about `N` clusters of metrics", 0),
		count("scene-clusters", "make about `N` clusters of scenes", 0),
		count("seed", "the `SEED` of the clustering", 1),
		&cli.BoolFlag{Name: "plain", Usage: "cluster by the method-scene matrix alone, without tasks, citations and titles"},
	}
}

func analyzeCommand() *cli.Command {
	return &cli.Command{
		Name: "analyze", Aliases: []string{"analyse"}, Category: building,
		Usage:       "apply corrections; derive origins, rates, clusters, roadmaps and influence; renew the report",
		Description: "Flags are remembered for later runs.\n\nExample:\n   markergraph analyze --scene-clusters 40", Flags: analyzeFlags(),
		Action: func(c *cli.Context) error { return update(c, func(r *graph.Run) error { return conclude(c, r) }) },
	}
}

// conclude brings the analysis, the feed and the report up to date.
func conclude(c *cli.Context, r *graph.Run) error {
	if err := analyze(c, r); err != nil {
		return err
	}
	if err := refreshFeed(c, r); err != nil || hostOf(c).writesReport {
		return err
	}
	return refreshReport(c.Context, c, r.DB)
}

// maxClusters refuses a slip of the keyboard: the time and memory of clustering grow with the number.
const maxClusters = 2000

func analyze(c *cli.Context, r *graph.Run) error {
	o, err := analysis.LastOptions(c.Context, r.DB)
	if err != nil {
		return err
	}
	counts := map[string]*int{"method-clusters": &o.MethodClusters, "metric-clusters": &o.MetricClusters, "scene-clusters": &o.SceneClusters}
	for flag, option := range counts {
		if c.IsSet(flag) {
			*option = c.Int(flag)
		}
		if *option > maxClusters {
			return usagef("--%s can be at most %d", flag, maxClusters)
		}
	}
	if c.IsSet("seed") {
		o.Seed = uint64(c.Int("seed"))
	}
	if c.IsSet("plain") {
		o.Plain = c.Bool("plain")
	}
	if err := r.Link(c.Context); err != nil {
		return err
	}
	if !hostOf(c).writesReport {
		analysis.PrepareReport(c.Context, r.DB)
	}
	done, err := analysis.Analyse(c.Context, r, o)
	if err == nil && !done {
		r.Logf("Nothing has changed since the last analysis.")
	}
	return err
}
