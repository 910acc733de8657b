package main

import (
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
	var t *graph.Table
	var unknown error
	err := consult(c, graph.Analysed, func(q analysis.Questions) error {
		t, unknown = q.Trace(c.Context, c.Args().Slice()...)
		if t == nil { // with a table, the error is only about names that are unknown
			return unknown
		}
		return nil
	})
	if err != nil {
		return err
	}
	if c.String("format") != "table" {
		return errors.Join(show(c, t), unknown)
	}
	senses, err := table.Decode[sense](t)
	if err != nil {
		return err
	}
	limit := sensesShown
	if c.IsSet("limit") {
		limit = c.Int("limit")
	}
	_, err = io.WriteString(c.App.Writer, describeSenses(senses, limit))
	return errors.Join(err, unknown)
}

// These keep the answer for one name within a screen. JSON and CSV give everything.
const (
	sensesShown    = 3
	spellingsShown = 8
	authorsWidth   = 90
)

// sense is a row of trace's answer: one marker that the name in Query may mean.
type sense struct {
	Query, Name, Kind string
	Papers            int
	General           bool
	Status            string
	Source, AtlasFit  string
	OriginTitle       *string
	OriginYear        *int
	OriginAuthors     []string
	Votes             int
	Share             float64
	Aliases           []string
	Rivals            []struct {
		Title string
		Year  *int
		Votes int
	}
	Evidence []struct {
		Sentence, Paper string
		Year            *int
	}
}

// describeSenses describes the first senses of each name, or all of them if the limit is 0.
func describeSenses(senses []sense, limit int) string {
	var out strings.Builder
	place := 0 // among the senses of its name, from 1
	for i, s := range senses {
		place++
		isLast := i+1 == len(senses) || senses[i+1].Query != s.Query
		if limit == 0 || place <= limit {
			s.describe(&out)
		} else if isLast {
			fmt.Fprintf(&out, "%s has %d senses; --limit 0 shows all.\n\n", table.Printable(s.Query), place)
		}
		if isLast {
			place = 0
		}
	}
	return out.String()
}

func (s sense) describe(out *strings.Builder) {
	line := func(head, format string, args ...any) {
		fmt.Fprintf(out, "  %-9s %s\n", head, table.Printable(fmt.Sprintf(format, args...)))
	}
	fmt.Fprintf(out, "%s (%s), used by %s\n", table.Printable(s.Name), s.Kind, table.Count(s.Papers, "paper"))
	if s.General {
		line("General", "%s", marker.GeneralTerm)
	}
	s.describeOrigin(line)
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

func (s sense) describeOrigin(line func(head, format string, args ...any)) {
	doubt := marker.Doubts[s.Status]
	if s.OriginTitle == nil {
		line("Origin", "unknown: %s", doubt)
		return
	}
	line("Origin", "%s", dated(*s.OriginTitle, s.OriginYear))
	if len(s.OriginAuthors) > 0 {
		line("", "by %s", table.Shorten(strings.Join(s.OriginAuthors, ", "), authorsWidth))
	}
	if s.Source == "atlas" {
		line("Atlas", "this origin is from the atlas, and counts in no statistics; %s", s.AtlasFit)
		doubt, _, _ = strings.Cut(doubt, ", so ")
		line("Votes", "%s", doubt)
		return
	}
	if doubt != "" {
		doubt = "; " + doubt
	}
	line("Votes", "%d, %.0f%% of all%s", s.Votes, 100*s.Share, doubt)
	if s.AtlasFit != "" {
		line("Atlas", "it has the same origin")
	}
}

func dated(title string, year *int) string {
	if year == nil {
		return title
	}
	return fmt.Sprintf("%s (%d)", title, *year)
}
