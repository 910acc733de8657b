package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/analysis"
)

// chooserFlags adds the flags that choose papers, which are the same for every command that has them.
func chooserFlags(own []cli.Flag) []cli.Flag {
	const category = "Choosing papers:"
	from, to := yearFlags()
	from.Category, to.Category = category, category
	return append(own, from, to,
		&cli.StringSliceFlag{
			Name: "using", Category: category, Action: refuseBlank("using"),
			Usage: "papers that use the marker `NAME`; given twice, they must use both",
		},
		&cli.StringSliceFlag{
			Name: "about", Category: category, Action: refuseBlank("about"),
			Usage: "papers with all of these `WORDS` in the title or abstract; retriev* takes any ending, and a|b either word",
		},
		&cli.StringSliceFlag{
			Name: "in", Category: category, Action: refuseBlank("in"),
			Usage: "papers with a file in `FOLDER`; given twice, in either",
		},
		&cli.BoolFlag{Name: "no-surveys", Category: category, Usage: "leave out what its title calls a survey, review or tutorial"},
		&cli.BoolFlag{Name: "with-code", Category: category, Usage: "papers that give the address of their own code or project page"},
		sinceFlag("papers that were added from a `DATE` on, or after a run", category),
	)
}

func sinceFlag(usage, category string) cli.Flag {
	check := func(_ *cli.Context, text string) error {
		if err := analysis.CheckSince(text); err != nil {
			return usagef("--since: %v", err)
		}
		return nil
	}
	return &cli.StringFlag{Name: "since", Usage: usage + "; 2027-01-31, yesterday and 7d are dates", Category: category, Action: check}
}

func yearFlags() (from, to *cli.IntFlag) {
	return count("from", "count papers from `YEAR` on", 0), count("to", "count papers up to `YEAR`, inclusive", 0)
}

// refuseBlank keeps a script's empty variable from choosing all papers.
func refuseBlank(flag string) func(*cli.Context, []string) error {
	return func(_ *cli.Context, values []string) error {
		if slices.ContainsFunc(values, func(v string) bool { return strings.TrimSpace(v) == "" }) {
			return usagef("--%s cannot be empty", flag)
		}
		return nil
	}
}

func filter(c *cli.Context) *analysis.Filter {
	return &analysis.Filter{
		Using: c.StringSlice("using"), About: strings.Join(c.StringSlice("about"), " "), In: c.StringSlice("in"), NoSurveys: c.Bool("no-surveys"),
		WithCode: c.Bool("with-code"), Since: c.String("since"),
	}
}
