package assistant

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/internal/marker"
)

// limited is the argument of every tool that gives rows.
type limited struct {
	Limit int `json:"limit,omitempty" jsonschema:"how many rows to give, at most 100; the default is few"`
}

func (l limited) rows(usual int) int { return min(cmp.Or(max(l.Limit, 0), usual), mostRows) }

// choosing is the arguments that choose papers.
type choosing struct {
	limited
	Using     []string `json:"using,omitempty" jsonschema:"only papers that use all of these markers"`
	About     string   `json:"about,omitempty" jsonschema:"only papers with all these words in title or abstract; retriev* and a|b work"`
	In        []string `json:"in,omitempty" jsonschema:"only papers in one of these folders"`
	From      int      `json:"from,omitempty" jsonschema:"the first year"`
	To        int      `json:"to,omitempty" jsonschema:"the last year"`
	NoSurveys bool     `json:"no_surveys,omitempty" jsonschema:"leave out surveys and reviews"`
	WithCode  bool     `json:"with_code,omitempty" jsonschema:"only papers that give the address of their own code"`
	Since     string   `json:"since,omitempty" jsonschema:"only papers that the user added from this date on, such as 2027-01-31 or 7d"`
}

func (c choosing) among(q analysis.Questions) analysis.Questions {
	q.From, q.To, q.Limit = c.From, c.To, c.rows(usualRows)
	q.Filter = &analysis.Filter{Using: c.Using, About: c.About, In: c.In, NoSurveys: c.NoSurveys, WithCode: c.WithCode, Since: c.Since}
	return q
}

// ofKind limits the questions to a kind of marker, unless that is empty. A wrong kind would else give an answer without rows.
func ofKind(q analysis.Questions, kind string) (analysis.Questions, error) {
	q.Kind = strings.TrimSuffix(strings.ToLower(kind), "s")
	if _, known := marker.ParseKind(q.Kind); !known && kind != "" {
		return q, fmt.Errorf("the kind is method, dataset, metric or task, not %q", kind)
	}
	return q, nil
}
