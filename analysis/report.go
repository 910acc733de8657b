package analysis

import (
	"context"

	"github.com/markergraph/markergraph/analysis/internal/report"
)

// Reporting says how a report is saved.
type Reporting = report.Options

// SaveReport writes the report to a file. Beyond 2,000 papers, the details of papers and markers go into a folder beside it,
// whose path it returns.
func SaveReport(ctx context.Context, q Questions, file string, how Reporting) (folder string, err error) {
	return report.Save(ctx, q, file, how)
}

// ReportIsCurrent reports whether a file is this version's report on the graph as it is now.
func ReportIsCurrent(ctx context.Context, q Questions, file, version string) (bool, error) {
	return report.IsCurrent(ctx, q, file, version)
}
