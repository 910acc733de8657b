package report

// Page is all that the report shows. page/types.d.ts describes it for the script, under the names that pack gives the fields.
type Page struct {
	Size        Size
	Complete    bool   // it holds every marker, and its details stand in the same file
	Folder      string // otherwise, the name of the folder beside it that has the details
	PaperParts  int
	MarkerParts int
	ByYear      map[int]int       // the loaded papers of each year; 0 is unknown
	Doubts      map[string]string // what each status of an origin means
	Figures     []Figure
	Markers     []Marker // the most used first
	Papers      []Paper  // the latest first
	Works       []Work
	Scenes      []Scene // the largest first
	Clusters    []Cluster
	Edges       []Edge
	Roadmaps    []Roadmap
}

// Size counts what the graph holds.
type Size struct {
	Papers    int `json:"papers"`
	Methods   int `json:"methods"`
	Datasets  int `json:"datasets"`
	Metrics   int `json:"metrics"`
	Tasks     int `json:"tasks"`
	Effective int `json:"effective"`
	Traced    int `json:"traced"`
}

// Figure is a table with its notes.
type Figure struct {
	View, ID, Title string
	Notes           []string
	Columns         []string
	Rows            [][]any
}

// Marker is what the page knows of a marker. It names works and other markers by their places in the Page.
type Marker struct {
	Key, Name  string
	Aliases    []string
	Lookup     []string // its other spellings, folded
	Kind       string
	General    bool // a class or a description, which the search finds and the lists leave out
	Papers     int
	Years      []YearCount
	Status     string // of its origin
	Traced     bool   // its first candidate is its origin
	ByAtlas    bool   // that candidate is the atlas's, and has no votes
	Votes      int    // for all candidates
	Cluster    string
	Candidates []Candidate
	With       []CoUse
	Rings      []Ring
}

// YearCount is how many papers of a year use a marker, or belong to a scene cluster.
type YearCount struct{ Year, Papers int }

// Candidate is a work that may be a marker's origin.
type Candidate struct{ Work, Votes int }

// CoUse is another marker, and how many papers use both.
type CoUse struct{ Marker, Papers int }

// Ring holds the datasets that a method first met in a year.
type Ring struct {
	Year, Count int
	Datasets    []int // the most used of them
}

// Work is a paper, loaded or only cited. What is unknown is zero.
type Work struct {
	Title              string
	Year               int
	Author, DOI, Arxiv string
	ID                 string // only if it is loaded
}

// Paper is a loaded paper. What is unknown is zero.
type Paper struct {
	ID, Title          string
	Year               int
	Venue              string
	Country            string // the name of its first author's
	Scene              string // the id of its scene cluster
	Author, DOI, Arxiv string
	File, PDF          string // its path, and the address that opens it; neither in a report for sharing
	Proposes           []string
	CitedBy            int // loaded papers
}

// Scene is a cluster of research scenes.
type Scene struct {
	ID, Name string
	Papers   int
	X, Y     float64 // its place on the map, from 0 to 1
	Members  []string
	Years    []YearCount
	Sources  []Source
	Uses     []SceneUse // of each kind, the most used first
}

// SceneUse is a marker, and how many papers of a scene cluster use it.
type SceneUse struct {
	Key    string
	Papers int
}

// Source is a scene cluster whose methods another takes up.
type Source struct {
	ID         string
	Pairs      int // of a paper, and the origin of a method that it uses
	Divergence float64
}

// Cluster is a cluster of methods.
type Cluster struct {
	ID, Name     string
	Size, Papers int
}

// Edge is an arrow of a cluster's roadmap, between the names of two methods.
type Edge struct {
	From, To             string
	Datasets             []string
	FromYear, ToYear     int
	Inferred             bool
	Evidence             string
	Paper                string // its title
	Page                 int
	FromPapers, ToPapers int
	Cluster              string
}
