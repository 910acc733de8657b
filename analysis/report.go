package analysis

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/conclude"
	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/graph"
)

// Reporting says how a report is saved.
type Reporting = report.Options

// Report is all that the HTML page shows. Its Save writes the page to a file.
type Report = report.Report

// MakeReport asks the questions of the report. Save it after graph.DB.Ask has returned, which says whether the graph held still.
func MakeReport(ctx context.Context, q Questions, how Reporting) (*Report, error) {
	return report.Make(ctx, q, how)
}

// PrepareReport starts the work for a report that needs no graph, if an analysis is due. Call it before Analyse,
// which mostly waits for the database.
func PrepareReport(ctx context.Context, db *graph.DB) {
	if due, retraces := conclude.Due(ctx, db); due {
		go report.Prepare(Questions{DB: db}.StageMemory(), retraces)
	}
}

// PrepareNewReport is PrepareReport for a graph that is about to get new papers.
func PrepareNewReport(db *graph.DB) { go report.Prepare(Questions{DB: db}.StageMemory(), true) }

// ReportStamp returns the Stamp that a report on the graph as it is now would have.
func ReportStamp(ctx context.Context, q Questions, how Reporting) (string, error) {
	return report.StampOf(ctx, q, how)
}

// LoadedPaper is a paper of a Report.
type LoadedPaper = ask.LoadedPaper

// ReportIsCurrent reports whether a file is this version's report on the graph as it is now.
func ReportIsCurrent(ctx context.Context, q Questions, file, version string) (bool, error) {
	return report.IsCurrent(ctx, q, file, version)
}
