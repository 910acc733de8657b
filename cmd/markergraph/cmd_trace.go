package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/output/table"
)

func traceCommand() *cli.Command {
	return &cli.Command{
		Name: "trace", Usage: "find the paper that introduced a method, dataset or metric", ArgsUsage: "NAME...", Category: asking,
		Description: "A name with several senses gets a row for each, the most used first.\n\n" +
			"Example:\n   markergraph trace ResNet \"Faster R-CNN\" SQuAD",
		Flags: outputFlags(kindFlag(), atlasFlag()), Action: runTrace,
	}
}

func runTrace(c *cli.Context) error {
	var traced *table.Answer[analysis.Traced]
	var unknown error
	err := consult(c, graph.Traced, func(q analysis.Questions) error {
		traced, unknown = q.Trace(c.Context, c.Args().Slice()...)
		if traced == nil { // with an answer, the error is only about names that are unknown
			return unknown
		}
		return nil
	})
	if err != nil {
		return err
	}
	if c.String("format") != "table" {
		return errors.Join(show(c, traced.Table()), unknown)
	}
	limit := sensesShown
	if c.IsSet("limit") {
		limit = c.Int("limit")
	}
	_, err = io.WriteString(c.App.Writer, describeSenses(traced.Rows, limit))
	return errors.Join(err, unknown)
}

// These keep the answer for one name within a screen. JSON and CSV give everything.
const (
	sensesShown    = 3
	spellingsShown = 8
	authorsWidth   = 90
)

// describeSenses describes the first senses of each name, or all of them if the limit is 0.
func describeSenses(senses []analysis.Traced, limit int) string {
	var out strings.Builder
	place := 0 // among the senses of its name, from 1
	for i, s := range senses {
		place++
		isLast := i+1 == len(senses) || senses[i+1].Query != s.Query
		if limit == 0 || place <= limit {
			describeSense(&out, s)
		} else if isLast {
			fmt.Fprintf(&out, "%s has %d senses; --limit 0 shows all.\n\n", table.Printable(s.Query), place)
		}
		if isLast {
			place = 0
		}
	}
	return out.String()
}

func describeSense(out *strings.Builder, s analysis.Traced) {
	line := func(head, format string, args ...any) {
		fmt.Fprintf(out, "  %-9s %s\n", head, table.Printable(fmt.Sprintf(format, args...)))
	}
	fmt.Fprintf(out, "%s (%s), used by %s\n", table.Printable(s.Name), s.Kind, table.Count(s.Papers, "paper"))
	if s.General {
		line("General", "%s", marker.GeneralTerm)
	}
	describeVotes(s, line)
	for _, rival := range s.Rivals {
		line("Rival", "%s, %s", dated(rival.Title, rival.Year), table.Count(rival.Votes, "vote"))
	}
	for _, e := range s.Evidence {
		line("Evidence", "“%s”", e.Sentence)
		line("", "in %s", dated(e.Paper, e.Year))
	}
	if len(s.Aliases) > 1 {
		line("Spelled", "%s", strings.Join(s.Aliases[:min(len(s.Aliases), spellingsShown)], ", "))
	}
	out.WriteString("\n")
}

func describeVotes(s analysis.Traced, line func(head, format string, args ...any)) {
	if s.OriginTitle == "" {
		line("Origin", "unknown: %s", marker.Doubts[s.Status])
		return
	}
	line("Origin", "%s", dated(s.OriginTitle, s.OriginYear))
	if len(s.OriginAuthors) > 0 {
		line("", "by %s", table.Shorten(strings.Join(s.OriginAuthors, ", "), authorsWidth))
	}
	if s.Source == analysis.FromAtlas {
		line("Atlas", "this origin is from the atlas, and counts in no statistics; %s", s.AtlasFit)
		line("Votes", "%s", marker.Doubts[s.Status])
		return
	}
	doubt := marker.ExplainStatus(s.Status)
	if doubt != "" {
		doubt = "; " + doubt
	}
	votes, share := *cmp.Or(s.Votes, new(0)), *cmp.Or(s.Share, new(0.0))
	line("Votes", "%d, %.0f%% of all%s", votes, 100*share, doubt)
	if s.AtlasFit != "" {
		line("Atlas", "it has the same origin")
	}
}

func dated(title string, year int) string {
	if year == 0 {
		return title
	}
	return fmt.Sprintf("%s (%d)", title, year)
}
