package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/output/table"
)

func citeCommand() *cli.Command {
	return &cli.Command{
		Name: "cite", Usage: "print BibTeX for the papers that introduced some names", ArgsUsage: "[NAME...]", Category: asking,
		Description: "It needs no workspace: an atlas of origins is built in. With one, your own papers come first.\n\n" +
			"Examples:\n   markergraph cite ResNet Adam SQuAD -o refs.bib\n   markergraph cite --for draft.pdf\n" +
			"   markergraph cite --papers > papers.bib",
		Flags: []cli.Flag{
			choice("format", "the form of the answer", "bibtex", "csl", "ris", "table", "json", "csv"), kindFlag(), outputFlag("stdout"),
			&cli.BoolFlag{Name: "all", Usage: "give every sense of a name, and not only the likeliest"},
			&cli.StringFlag{Name: "about", Usage: "choose among the senses of a name by `WORDS` on your subject, such as \"forecasting\""},
			&cli.StringFlag{Name: "for", Usage: "give the origins that the draft in `FILE` lacks for the names that it uses"},
			&cli.BoolFlag{Name: "papers", Usage: "also give the loaded papers themselves"},
			atlasFlag(), &cli.BoolFlag{Name: "atlas-only", Usage: "leave the workspace aside, and start no server"}, modelFlag(),
		},
		Action: runCite,
	}
}

func runCite(c *cli.Context) error {
	question, err := citeQuestion(c)
	if err != nil {
		return err
	}
	var t *citations
	var unanswered error
	use := func(q analysis.Questions) error {
		q.About = c.String("about")
		if t, unanswered = question(q); t == nil { // with an answer, the error is only about names without an answer
			return unanswered
		}
		return nil
	}
	atlasAlone := analysis.Questions{Kind: c.String("kind"), Atlas: c.String("atlas")}
	if byAtlasAlone(c) {
		err = use(atlasAlone)
	} else if err = consult(c, graph.Traced, use); err != nil && !errors.Is(err, unanswered) && atlasCanStandIn(c) {
		logOf(c).Printf("The atlas answers alone, since your own papers cannot be asked now: %v", err)
		err = use(atlasAlone)
	}
	if err != nil {
		return err
	}
	err = toOutput(c, func(w io.Writer) error {
		defer func(stdout io.Writer) { c.App.Writer = stdout }(c.App.Writer)
		c.App.Writer = w
		return showCitations(c, t)
	})
	return errors.Join(err, unanswered)
}

// atlasCanStandIn reports whether the question still has an answer while the database is down or busy.
func atlasCanStandIn(c *cli.Context) bool {
	return c.Err() == nil && !c.Bool("papers") && c.String("atlas") != none
}

type citations = table.Answer[analysis.Citation]

type citeFunc func(analysis.Questions) (*citations, error)

func citeQuestion(c *cli.Context) (citeFunc, error) {
	switch {
	case c.IsSet("for") && (c.NArg() > 0 || c.Bool("papers")):
		return nil, usagef("--for takes the names from one draft, so give no names and no --papers")
	case c.Bool("papers") && c.Bool("atlas-only"):
		return nil, usagef("--papers needs the workspace, which --atlas-only leaves aside")
	case c.Bool("papers"):
		return func(q analysis.Questions) (*citations, error) { return citeWithPapers(c, q) }, nil
	case c.IsSet("for"):
		draft, err := readDraft(c, c.String("for"))
		return func(q analysis.Questions) (*citations, error) { return q.CiteFor(c.Context, draft) }, err
	case c.NArg() == 0:
		return nil, usagef("missing argument: %s NAME..., or --for FILE, or --papers", c.Command.HelpName)
	}
	return func(q analysis.Questions) (*citations, error) {
		return q.Cite(c.Context, typedNames(c.Args().Slice())...)
	}, nil
}

// citeWithPapers puts the loaded papers first, so that they keep the keys that compare cites them by.
func citeWithPapers(c *cli.Context, q analysis.Questions) (*citations, error) {
	papers, err := q.CitePapers(c.Context)
	if err != nil || c.NArg() == 0 {
		return papers, err
	}
	origins, unanswered := q.Cite(c.Context, typedNames(c.Args().Slice())...)
	if origins != nil {
		origins.Rows = append(papers.Rows, origins.Rows...)
	}
	return origins, unanswered
}

// typedNames drops the commas of a list such as "ResNet, Adam".
func typedNames(args []string) (names []string) {
	for _, arg := range args {
		names = append(names, strings.TrimRight(arg, ",;"))
	}
	return names
}

// byAtlasAlone reports whether there is no workspace to ask. It says so if one was named, since that may be mistyped.
func byAtlasAlone(c *cli.Context) bool {
	if c.Bool("papers") || c.Bool("atlas-only") {
		return c.Bool("atlas-only")
	}
	w := workspace(c)
	absent := errors.Is(w.Find(), fs.ErrNotExist)
	if absent && c.String("data") != "" {
		logOf(c).Printf("%s has no database, so the atlas answers alone.", w.Dir)
	}
	return absent
}

func readDraft(c *cli.Context, file string) (*extract.Paper, error) {
	if slices.Contains([]string{".tex", ".docx", ".doc", ".md", ".txt", ".odt", ".typ"}, strings.ToLower(filepath.Ext(file))) {
		return nil, fmt.Errorf("cannot read the draft %s: make a PDF of it, with its references", file)
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read the draft: %w", err)
	}
	extractor, err := newExtractor(c)
	if err != nil {
		return nil, err
	}
	defer extractor.Close()
	draft, err := extractor.Read(c.Context, file, data)
	if err != nil {
		return nil, fmt.Errorf("cannot read the draft %s: %w", file, err)
	}
	return draft, nil
}

var bibliographies = map[string]func(...bib.Item) string{"bibtex": bib.BibTeX, "csl": bib.CSL, "ris": bib.RIS}

func showCitations(c *cli.Context, cited *citations) error {
	if !c.Bool("all") {
		cited.Rows = slices.DeleteFunc(cited.Rows, func(row analysis.Citation) bool { return row.Sense > 1 })
	}
	t := cited.Table()
	write, isBibliography := bibliographies[c.String("format")]
	if c.String("format") == "table" {
		defer showNotes(c, t)
		columns := []string{"name", "kind", "page", "year", "source", "doubtful", "key", "title"}
		columns = slices.DeleteFunc(columns, func(name string) bool { return !slices.Contains(t.Columns, name) })
		return t.Select(columns...).WriteText(c.App.Writer)
	}
	if !isBibliography {
		return show(c, t)
	}
	var items []bib.Item
	for _, row := range cited.Rows {
		items = append(items, row.Item)
	}
	defer showNotes(c, t)
	_, err := io.WriteString(c.App.Writer, write(bib.Distinct(items)...))
	return err
}
