package ask

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Size counts what the graph holds. Works includes those that are only cited.
type Size struct {
	Papers    int `json:"papers"`
	Works     int `json:"works"`
	Methods   int `json:"methods"`
	Datasets  int `json:"datasets"`
	Metrics   int `json:"metrics"`
	Tasks     int `json:"tasks"`
	Effective int `json:"effective"`
	Traced    int `json:"traced"`
}

// Size counts the papers and the markers.
func (q Questions) Size(ctx context.Context) (Size, error) {
	return neo.One[Size](ctx, q.db(), "ask/summary", nil)
}

// Attested is a marker with the votes for its origin.
type Attested struct {
	Name, Kind    string
	Papers, Votes int
	OriginYear    int `table:",null"`
	OriginTitle   string
}

// BestAttested returns the few origins that have most votes.
func (q Questions) BestAttested(ctx context.Context) (*table.Answer[Attested], error) {
	return read[Attested](ctx, q, "ask/most_used", nil)
}

// Run is a run of a command that writes, and what it changed.
type Run struct {
	Started, Command, Status                                                       string
	Seconds                                                                        *int // nil until it ends
	NewPapers, RemovedPapers, NewEffective, ChangedOrigins, Relationships, Skipped int
	Error, Run                                                                     string // the second is its id
}

// Runs returns the runs, the latest first. If it is asked in a run, that is the first, with its changes so far and the status OwnRun.
func (q Questions) Runs(ctx context.Context) (*table.Answer[Run], error) {
	a, err := read[Run](ctx, q, "runs/list", nil)
	changes := q.db().Recorded()
	if err != nil || changes == nil || len(a.Rows) == 0 {
		return a, err
	}
	a.Rows[0].Status = OwnRun
	encoded, err := json.Marshal(changes) // they have the names of the fields
	if err != nil {
		return nil, err
	}
	return a, json.Unmarshal(encoded, &a.Rows[0])
}

// OwnRun is the status of the run that asks.
const OwnRun = "asking"

// Warned is a loaded paper whose reading looks wrong.
type Warned struct {
	File, Title string
	Warnings    []string
}

// Warnings returns all such papers.
func (q Questions) Warnings(ctx context.Context) (*table.Answer[Warned], error) {
	return read[Warned](ctx, q, "ask/warnings", nil)
}

// JoinedFile is a file that is one paper with another.
type JoinedFile struct{ Title, InUse, Joined, Role string }

// JoinedFiles returns all such files.
func (q Questions) JoinedFiles(ctx context.Context) (*table.Answer[JoinedFile], error) {
	return read[JoinedFile](ctx, q, "ask/joined", nil)
}

// FactSource is how many papers have their year, venue or country from one source.
type FactSource struct {
	Fact, Source string
	Papers       int
}

// Sources says where years, venues and countries come from.
func (q Questions) Sources(ctx context.Context) (*table.Answer[FactSource], error) {
	return read[FactSource](ctx, q, "ask/sources", nil)
}

// CloseVote is a marker with the titles and votes of its two best candidates.
type CloseVote struct {
	Name        string
	Papers      int
	First       string
	FirstVotes  int
	Second      string
	SecondVotes int
}

// CloseVotes returns the most used methods and datasets whose vote is too close to call.
func (q Questions) CloseVotes(ctx context.Context) (*table.Answer[CloseVote], error) {
	rows, err := closeVotes.Now(ctx, q.db(), true)
	return &table.Answer[CloseVote]{Rows: rows}, err
}

// closeVotes looks at every marker, which the page that follows a corrected score should not wait for.
var closeVotes = neo.Derived[bool, []CloseVote]{
	Name: "close", Saved: true, Reads: []*neo.Layer{neo.Origins},
	Read: func(ctx context.Context, db *neo.DB, _ bool) ([]CloseVote, error) {
		return neo.All[CloseVote](ctx, db, "ask/close_votes", nil)
	},
}

// Revision returns a text that changes whenever the graph does, and the options of the last analysis as JSON.
func (q Questions) Revision(ctx context.Context) (revision, options string, err error) {
	state, err := q.db().State(ctx)
	return fmt.Sprintf("%d %s", state.Generation, state.Changed), state.Analysis, err
}
