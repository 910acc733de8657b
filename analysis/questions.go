package analysis

import (
	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/network"
	"github.com/markergraph/markergraph/graph"
)

// Questions answers from the graph in its field DB. It has a method for each question, which `go doc ./analysis/internal/ask` lists.
// Call them inside graph.DB.Ask, which refuses a graph that is half written.
type Questions = ask.Questions

// What questions take and give.
type (
	Filter       = ask.Filter       // chooses among the loaded papers
	Counting     = ask.Counting     // says how rates are counted
	Ranking      = ask.Ranking      // says what a leaderboard shows
	Card         = ask.Card         // what the graph knows of one paper
	UnknownError = ask.UnknownError // a name that no marker has
	Network      = network.Network  // nodes and edges, to be drawn or exported
)

// RoadmapNetwork makes a network of what Questions.Roadmap returns, to be drawn as SVG, DOT, Mermaid or a tree of text.
func RoadmapNetwork(roadmap *graph.Table) *Network { return network.Roadmap(roadmap) }

// LineageNetwork is like RoadmapNetwork, for what Questions.Lineage returns.
func LineageNetwork(lineage *graph.Table) *Network { return network.Lineage(lineage) }

// TrendChart draws the answer of Questions.Trend as bars, for a terminal. It adds a note if it leaves something out.
func TrendChart(t *graph.Table) string { return ask.TrendChart(t) }

// TrendSVG is like TrendChart, but draws lines.
func TrendSVG(t *graph.Table) (string, error) { return ask.TrendSVG(t) }
