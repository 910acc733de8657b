package report

import (
	"encoding/json"

	"github.com/markergraph/markergraph/analysis/internal/ask"
)

// Page is all that the report shows. page/types.d.ts describes it for the script, under the names that pack gives the fields.
type Page struct {
	Size          ask.Size
	Complete      bool   // it holds every marker, and its details stand in the same file
	Folder        string // otherwise, the name of the folder beside it that has the details
	PaperParts    int
	MarkerParts   int
	ByYear        map[int]int       // the loaded papers of each year; 0 is unknown
	Doubts        map[string]string // what each status of an origin means
	Changes       []Change
	ChangesPeriod string
	Figures       []Figure
	Markers       []Marker // the most used first
	Papers        []Paper  // the latest first
	Works         []ask.Work
	Scenes        []ask.Scene // the largest first
	Clusters      []Cluster
	Edges         []Edge
	Roadmaps      []Picture

	Doubtful, Leaders []Unchecked // only if it is live
}

// Figure is a table with its notes.
type Figure struct {
	View, ID, Title string
	Notes           []string
	Columns         []string
	Rows            [][]any
}

// MarshalBinary gives JSON, since a cell may be of any type.
func (f Figure) MarshalBinary() ([]byte, error) { return json.Marshal(f) }

// UnmarshalBinary leaves each cell as its JSON, which is all that the page needs of it.
func (f *Figure) UnmarshalBinary(data []byte) error {
	var saved struct {
		*Figure
		Rows [][]json.RawMessage
	}
	saved.Figure = f
	err := json.Unmarshal(data, &saved)
	for _, row := range saved.Rows {
		cells := make([]any, len(row))
		for i, cell := range row {
			cells[i] = cell
		}
		f.Rows = append(f.Rows, cells)
	}
	return err
}

// Marker is what the page knows of a marker. It names works and other markers by their places in the Page.
type Marker struct {
	Key, Name  string
	Aliases    []string
	Lookup     []string // its other spellings, folded
	Kind       string
	General    bool // a class or a description, which the search finds and the lists leave out
	Papers     int
	Years      []ask.YearCount
	Status     string // of its origin
	Traced     bool   // its first candidate is its origin
	ByAtlas    bool   // that candidate is the atlas's, and has no votes
	Votes      int    // for all candidates
	Cluster    string
	Candidates []Candidate
	With       []ask.CoUse
	Rings      []ask.Ring
}

// Candidate is a work that may be a marker's origin.
type Candidate struct{ Work, Votes int }

// Paper is a loaded paper. What is unknown is zero.
type Paper struct {
	ID, Title           string
	Year                int
	Venue               string
	VenueCited          bool   // only citing papers give it, so it counts in no rate
	Country             string // the name of its first author's
	Institution, Sector string // its first author's
	Scene               string // the id of its scene cluster
	Author, DOI, Arxiv  string
	File, PDF           string // its path, and the address that opens it; neither in a report for sharing
	Proposes            []string
	CitedBy             int // loaded papers
}

// Cluster is a cluster of methods.
type Cluster struct {
	ID, Name     string
	Size, Papers int
}

// Edge is an arrow of a cluster's roadmap, between the names of two methods.
type Edge struct {
	From, To         string
	Datasets         []string
	FromYear, ToYear int
	Inferred         bool
	Evidence         string
	PaperID          string
	Page             int
	Cluster          string
}
