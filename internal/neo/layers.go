package neo

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/stage"
)

// Layer is the part of the graph that one stage writes. A stage declares the layers that it reads,
// and is skipped while they stay as they are.
type Layer struct {
	Name string
	// Words are the labels, types of relationship and properties that only this layer has. A query that has one reads the layer.
	Words []string
}

// The layers, in the order in which they are written. Works and Markers need no words, since every later stage reads them.
var (
	Works   = &Layer{Name: "works"}
	Markers = &Layer{Name: "markers"}
	Scores  = &Layer{Name: "scores", Words: strings.Fields("REPORTS Benchmark comparisons versus")}

	Origins = &Layer{Name: "origins", Words: strings.Fields("ORIGINATES_IN effective origin originStatus originYear candidates")}
	Ranks   = &Layer{Name: "ranks", Words: strings.Fields("RANKS")}
	Counts  = &Layer{Name: "counts", Words: strings.Fields(
		"SPREADS_TO leading independent spread newMethods newDatasets newIndependentMethods newIndependentDatasets")}
	Clusters = &Layer{Name: "clusters", Words: strings.Fields(
		"Cluster MethodCluster MetricCluster SceneCluster Scene IN_CLUSTER IN_SCENE TOUCHES OVERLAPS INFLUENCES cluster scene influence")}
	Roadmaps = &Layer{Name: "roadmaps", Words: strings.Fields("LED_TO")}

	AllLayers = []*Layer{Works, Markers, Scores, Origins, Ranks, Counts, Clusters, Roadmaps}
)

// Ledger has an entry for each layer that is whole, by its name.
type Ledger map[string]Entry

// Entry says what a layer was written from.
type Entry struct {
	Inputs stage.Digest `json:"inputs"`
	// Version is new whenever the layer is written, since that may delete nodes with what later layers put on them.
	Version  string   `json:"version"`
	Problems []string `json:"problems,omitempty"` // that only writing it finds
}

// Ledger is empty for a graph of a release that kept none.
func (s State) Ledger() Ledger {
	l := Ledger{}
	_ = json.Unmarshal([]byte(s.Layers), &l) // without it, every layer is written again
	return l
}

// Has reports whether a layer is whole, and was written by a release that keeps the ledger.
func (l Ledger) Has(layer *Layer) bool { return l[layer.Name].Version != "" }

// Follows reports whether a layer is whole, and was written by this program from these inputs.
func (l Ledger) Follows(layer *Layer, inputs stage.Digest) bool {
	entry, whole := l[layer.Name]
	return whole && entry.Inputs == stage.Of(inputs, stage.Program())
}

// Digest stands for the linked works and markers, and for some further layers, as they are now.
func (l Ledger) Digest(layers ...*Layer) stage.Digest {
	versions := []string{l[Works.Name].Version, l[Markers.Name].Version}
	for _, layer := range layers {
		versions = append(versions, l[layer.Name].Version)
	}
	return stage.Of(versions)
}

// Open marks layers as half written. Store the ledger before the first write, so that a crash leaves them so.
func (l Ledger) Open(layers ...*Layer) {
	for _, layer := range layers {
		delete(l, layer.Name)
	}
}

// Close marks a layer as written from some inputs.
func (l Ledger) Close(layer *Layer, inputs stage.Digest, problems ...string) {
	l[layer.Name] = Entry{Inputs: stage.Of(inputs, stage.Program()), Version: rand.Text(), Problems: problems}
}

// Store returns the statement that stores the ledger, and further properties of the state.
func (l Ledger) Store(state Params) Statement {
	data, _ := json.Marshal(l) // it has only texts and numbers
	if state == nil {
		state = Params{}
	}
	state["layers"] = string(data)
	return SetState(state)
}

// Reading returns the connection for a stage. It refuses a query that reads another layer than these, the works and the markers.
func (db *DB) Reading(layers ...*Layer) *DB {
	narrow := *db
	narrow.hidden = slices.DeleteFunc(slices.Clone(AllLayers), func(l *Layer) bool { return slices.Contains(layers, l) })
	return &narrow
}

var (
	// notRead matches comments, and what a query only takes away.
	notRead = regexp.MustCompile(`(?m)//.*$|^REMOVE .*$`)
	// graphWord matches a label, a type or a property, and not a variable: ":Scene", "|LED_TO", "m.cluster" or "{effective: true}".
	graphWord = regexp.MustCompile(`[:|.](\w+)|[{,] ?(\w+):`)
)

// text returns a named query, unless it reads a hidden layer. Those under conclusions/ only compare and write what a stage has found.
func (db *DB) text(name string) (string, error) {
	query := db.config.Queries(name)
	if len(db.hidden) == 0 || strings.HasPrefix(name, "conclusions/") {
		return query, nil
	}
	for _, found := range graphWord.FindAllStringSubmatch(notRead.ReplaceAllString(query, ""), -1) {
		for _, layer := range db.hidden {
			if word := found[1] + found[2]; slices.Contains(layer.Words, word) {
				return "", fmt.Errorf("%s reads %s, but its stage does not declare the layer %s as an input", name, word, layer.Name)
			}
		}
	}
	return query, nil
}
