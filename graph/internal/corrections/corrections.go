// Package corrections reads the user's corrections.txt, and keeps what is wrong with each line.
//
// It knows the syntax only. The package that owns a thing applies the verbs about it, with File.Apply: markers those about
// names, scores those about tables. To add a kind of correction, add a Verb here, give it its stage in ByStage, and apply it there.
package corrections

import (
	"fmt"
	"slices"
	"strings"
)

// Verb is a kind of correction.
type Verb struct {
	name        string
	synonyms    []string
	subject     string // what stands before the arrow, as the usage names it, if that is not NAME
	target      string // what follows the arrow, as the usage names it; empty for a verb that takes none
	targetIsNew bool   // it names nothing yet, so a comment that is taken for a part of it would go unnoticed
}

// The verbs.
var (
	Merge    = &Verb{name: "merge", target: "OTHER"}
	Split    = &Verb{name: "split"}
	Rename   = &Verb{name: "rename", target: "OTHER", targetIsNew: true}
	Ignore   = &Verb{name: "ignore"}
	Origin   = &Verb{name: "origin", synonyms: []string{"pin"}, target: "PAPER"}
	NoOrigin = &Verb{name: "noorigin"}
	Kind     = &Verb{name: "kind", target: "KIND"}
	General  = &Verb{name: "general"}
	Name     = &Verb{name: "name", synonyms: []string{"specific"}}
	Drop     = &Verb{name: "drop", target: "PAPER"}
	Parent   = &Verb{name: "parent", target: "OLDER"}
	NoParent = &Verb{name: "noparent", target: "OLDER"}
	NoArrow  = &Verb{name: "noarrow", target: "OLDER"}
	Score    = &Verb{name: "score", subject: "PAPER | METHOD | VALUE", target: "drop, keep, or FIELD: NEW"}
	Table    = &Verb{name: "table", subject: "PAPER | NUMBER", target: "drop, keep, or FIELD: NEW"}

	// MergePapers is the verb of a line that begins "merge paper:".
	MergePapers = &Verb{name: "merge paper:", subject: "PAPER", target: "PAPER"}
	// SplitPaper is that of a line that begins "split paper:". It may name a second paper after an arrow.
	SplitPaper = &Verb{name: "split paper:", subject: "PAPER"}
)

// verbs are those with which a line can begin.
var verbs = []*Verb{Merge, Split, Rename, Ignore, Origin, NoOrigin, Kind, General, Name, Drop, Parent, NoParent, NoArrow, Score, Table}

// Line is one correction: a verb, perhaps a kind, a name, and for some verbs an arrow and a target.
type Line struct {
	Number       int
	Verb         *Verb
	Kind         string // of marker; empty for any
	Name, Target string

	problem string
}

func (l *Line) note(problem error) {
	if problem != nil {
		l.problem = problem.Error()
	}
}

// File is the lines of a file, without its comments.
type File []*Line

// Apply calls a function for each sound line with one of some verbs, in the order of the file. Its error is that line's problem.
func (f File) Apply(apply func(*Line) error, verbs ...*Verb) {
	for _, line := range f {
		if line.problem == "" && slices.Contains(verbs, line.Verb) {
			line.note(apply(line))
		}
	}
}

// Problems says what is wrong with each line that could not be read or applied.
func (f File) Problems() (all []string) {
	for _, line := range f {
		if line.problem != "" {
			all = append(all, fmt.Sprintf("line %d: %s", line.Number, line.problem))
		}
	}
	return all
}

// Texts is a file's text for each stage of linking. Each has the others' lines left blank, so that its own keep their numbers.
type Texts struct{ Works, Markers, Scores string }

// ByStage parts a file's text, so that a stage sees no change but to its own lines. A line with no verb goes with the markers.
func ByStage(text string) (t Texts) {
	lines := strings.Split(asTyped.Replace(text), "\n")
	for _, line := range Parse(text) {
		own := &t.Markers
		switch line.Verb {
		case MergePapers, SplitPaper:
			own = &t.Works
		case Score, Table:
			own = &t.Scores
		}
		*own += strings.Repeat("\n", line.Number-1-strings.Count(*own, "\n")) + lines[line.Number-1]
	}
	return t
}

// Joined returns the lines of some parts of a file, in the file's order.
func Joined(parts ...File) File {
	return slices.SortedFunc(slices.Values(slices.Concat(parts...)), func(a, b *Line) int { return a.Number - b.Number })
}
