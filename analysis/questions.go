package analysis

import (
	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/network"
	"github.com/markergraph/markergraph/internal/output/table"
)

// Questions answers from the graph in its field DB. It has a method for each question, which `go doc ./analysis/internal/ask` lists.
// An answer has Rows, which are structs, and Notes; its methods Table and Select make it fit to print.
// Call them inside graph.DB.Ask, which refuses a graph that is half written.
type Questions = ask.Questions

// What questions take and give.
type (
	Filter        = ask.Filter        // chooses among the loaded papers
	Counting      = ask.Counting      // says how rates are counted
	Ranking       = ask.Ranking       // says what a leaderboard shows
	Tabling       = ask.Tabling       // says what a table of baselines holds
	BaselineTable = ask.BaselineTable // methods by benchmarks
	BaselineCell  = ask.BaselineCell  // a score in it
	Benchmark     = ask.Benchmark     // one contest
	Placing       = ask.Placing       // a row of Leaderboard
	Contest       = ask.Contest       // a row of Benchmarks
	Card          = ask.Card          // what the graph knows of one paper
	Use           = ask.Use           // a marker on a Card
	Header        = ask.Header        // a paper's own data
	MainScore     = ask.MainScore     // a score on a Card
	SimilarPaper  = ask.SimilarPaper  // a paper on a Card
	Traced        = ask.Traced        // a row of Trace
	Rival         = ask.Rival         // another work that is cited for a marker
	Citation      = ask.Citation      // a row of Cite
	Share         = ask.Share         // a row of Trend
	MissingPaper  = ask.MissingPaper  // a row of Missing
	Size          = ask.Size          // what the graph holds
	Edges         = network.Edges     // a lineage or a roadmap
	UnknownError  = ask.UnknownError  // a name that no marker has
	Network       = network.Network   // nodes and edges, to be drawn or exported
)

// FromAtlas is the Source of an origin that is the atlas's.
const FromAtlas = ask.FromAtlas

// MethodTypes reads the types of methods that a user asks for, beside a kind that may be empty, as Questions.Types takes them.
func MethodTypes(kind string, texts ...string) ([]string, error) {
	return ask.MethodTypes(kind, texts...)
}

// RoadmapNetwork makes a network of what Questions.Roadmap returns, to be drawn as SVG, DOT, Mermaid or a tree of text.
func RoadmapNetwork(roadmap *Edges) *Network { return network.Roadmap(roadmap.Table()) }

// LineageNetwork is like RoadmapNetwork, for what Questions.Lineage returns.
func LineageNetwork(lineage *Edges) *Network { return network.Lineage(lineage.Table()) }

// TrendChart draws the answer of Questions.Trend as bars, for a terminal. It adds a note if it leaves something out.
func TrendChart(trend *table.Answer[Share]) string { return ask.TrendChart(trend) }

// TrendSVG is like TrendChart, but draws lines.
func TrendSVG(trend *table.Answer[Share]) (string, error) { return ask.TrendSVG(trend) }
