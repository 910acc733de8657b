package analysis

import (
	"time"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/history"
	"github.com/markergraph/markergraph/internal/output/table"
)

// What Questions.Changes gives.
type (
	Account = history.Account // the changes of some runs, to be written as text, Markdown or Atom
	Change  = history.Change  // one of them
)

// ChangeRows returns an account as rows.
func ChangeRows(a Account) *table.Answer[Change] { return ask.ChangeRows(a) }

// CheckSince returns an error unless the text is a date or a run, as Questions.Changes and Filter.Since take it.
func CheckSince(text string) error {
	_, err := history.ParseSince(text, time.Now())
	return err
}
