package main

import (
	"context"
	"strings"
)

func init() {
	register(measure{name: "inventions", about: "how many effective methods the corpus's papers introduce", run: measureInventions})
}

// plausibleInventions is the most methods that one paper is believed to introduce. A longer list most likely counts spellings.
const plausibleInventions = 20

// inventor is a loaded paper with the effective methods that originate in it.
type inventor struct {
	Title   string
	Methods []string
}

func measureInventions(ctx context.Context, l *lab, r *report) error {
	w, err := l.corpus(ctx)
	if err != nil {
		return err
	}
	inventors, err := query[inventor](ctx, w, `
		MATCH (m:Method {effective: true})-[:ORIGINATES_IN]->(p:Paper {inCorpus: true})
		WITH p, m ORDER BY m.papers DESC, m.key
		WITH p, collect(m.name) AS methods
		RETURN p.title AS title, methods ORDER BY size(methods) DESC, p.id`)
	if err != nil || len(inventors) == 0 {
		return err
	}
	methods, implausible := 0, 0
	for _, p := range inventors {
		methods += len(p.Methods)
		if len(p.Methods) > plausibleInventions {
			implausible++
			r.mistake("%q introduces %d: %q", p.Title, len(p.Methods), strings.Join(p.Methods, ", "))
		}
	}
	r.figure("methods, and the papers that they are from", "%d from %d", methods, len(inventors))
	r.figure("the most from one paper", "%d, from %q", len(inventors[0].Methods), inventors[0].Title)
	r.figure("papers with implausibly many", "%d have over %d", implausible, plausibleInventions)
	return nil
}
