package report

import "github.com/markergraph/markergraph/analysis/internal/ask"

// PaperDetails is what only a paper's own view needs. Like all details, it names papers and markers by their places in the Page.
type PaperDetails struct {
	Authors, Countries, Warnings []string
	Institutions                 []string
	Code                         []string // the addresses of its own code or project page
	Abstract                     string
	References                   int
	CiteKey                      string
	Uses                         []Use // the most mentioned first
	Scores                       []MainScore
	Similar                      []ask.Similar
}

// Use is a marker as one paper uses it.
type Use struct {
	Marker           int
	Name, Kind, Role string
	General          bool
	Page             int
	Sentence         string
	Origin           Origin // only if the Page does not hold the marker
}

// Origin is the origin of a marker that has no view to name it.
type Origin struct {
	Title  string `json:"title,omitempty"`
	Year   int    `json:"year,omitempty"`
	Status string `json:"status,omitempty"`
}

// MainScore is a paper's own best score by one dataset and metric, beside the best other method of that table.
type MainScore struct {
	Marker                                    int // the dataset
	Dataset, Metric, Method, Printed, Setting string
	Rival, RivalPrinted, Table, Address       string
	Checked                                   bool
	Page                                      int
}

// MarkerDetails is what only a marker's own view needs.
type MarkerDetails struct {
	Users    []User     // the latest first
	Votes    []ask.Vote // the best to read first
	AtlasFit string     // why the atlas's origin is taken to be the papers', if the atlas was heard
	BibTeX   string
	Boards   []Board   // of a dataset; the first is the one that `leaderboard` shows
	Scores   []Score   // of a method
	Contests []Contest // of a task, and of those under it; the one of most papers first
	Lineage  []Descent
	Picture  []Picture // of the lineage: one, or none
	Omitted  int       // the edges that Lineage leaves out
}

// User is a paper that uses a marker. Its sentence is among the paper's details.
type User struct {
	Paper int
	Role  string
	Page  int
}

// Board is the ranking of one benchmark.
type Board struct {
	Key          string
	Metric, Part string // the part is all of its name but the metric
	Papers       int
	Lower        bool // is better
	Notes        []string
	Rows         []Row
}

// Contest is a benchmark as a task's view lists it: a board of a dataset, with its best row.
type Contest struct {
	Dataset, Board, Papers        int
	Part, Metric, Leader, Printed string
}

// Row is a row of a leaderboard. One that is not to be trusted has no rank.
type Row struct {
	Rank, OwnRank                  int // among all rows, and among those of papers' own methods
	Marker                         int // the method
	Method, Printed, Setting, Note string
	Scaled                         float64
	Own, Record, Checked           bool
	Paper                          int
	Table, Address                 string // by which a correction names it
	Page, Reports                  int
}

// Score is a method's row in the leaderboard of a dataset.
type Score struct {
	Dataset, Board           int
	Part, Metric             string
	Rank, Of                 int
	Method, Printed, Setting string
	Own, Checked             bool
	Paper                    int
	Table, Address           string
	Page                     int
}

// Descent says that one method builds on another, and in which words.
type Descent struct {
	From, To             string
	FromMarker, ToMarker int
	Paper, Page          int // the paper is Nowhere for an edge that a correction adds
	Sentence, Basis      string
	Inferred             bool
}
