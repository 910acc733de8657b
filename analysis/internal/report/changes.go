package report

import (
	"context"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/history"
)

// Change is a line of the account that the first page opens with.
type Change struct {
	Heading, Text string
	Paper         string // the id of the paper that it leads to, if any
	More          int    // how many under its heading the report leaves out
}

// mostChanges under each heading keep the first build of a large collection from filling the file.
const mostChanges = 100

// addChanges takes the last run that changed something, since one that changes nothing leaves the report as it is.
func (r *Report) addChanges(ctx context.Context) error {
	a, err := r.ask.News(ctx, 1)
	if r.how.NoFiles { // what the user has taken out is not for others to see
		a.Changes = slices.DeleteFunc(a.Changes, func(c history.Change) bool { return c.Event == history.RemovedPaper })
	}
	r.Page.ChangesPeriod = a.Period
	for _, s := range a.Sections(mostChanges) {
		for _, c := range s.Changes {
			r.Page.Changes = append(r.Page.Changes, Change{Heading: s.Heading, Text: c.Sentence(), Paper: c.PaperID, More: s.More})
		}
	}
	return err
}
