package main

import (
	"context"
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

func init() {
	register(measure{name: "uses", about: "what papers in papers/real-pdfs.tar.xz use, against gold/uses.csv", run: measureUses})
}

// The verdicts of gold/uses.csv that the figures single out. A fourth is "general".
const (
	verdictName   = "name"
	verdictFalse  = "false"
	verdictUnsure = "unsure"
)

// listedUse is a paper's use of a marker that is not general.
type listedUse struct {
	File, Name, Kind, Role string
	Forms                  []string
}

func measureUses(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/uses.csv", "folder", "file", "spellings", "verdict", "kind", "role")
	if err != nil {
		return err
	}
	lists, err := l.listsOfFolders(ctx, cells(gold, "folder"))
	if err != nil {
		return err
	}
	s := scoreUses(gold, lists, r)
	r.figure("precision: names among the listed rows", "%v", s.precision)
	r.figure("false among the listed rows", "%v", s.falsehood)
	r.figure("recall: listed among the names", "%v", s.recall)
	r.figure("kind, of the listed names", "%v", s.kind)
	r.figure("role, of the listed names", "%v", s.role)
	r.figure("uses that a row judges", "%v", judgedUses(gold, lists, r))
	return nil
}

// listsOfFolders builds one workspace of whole folders, since what other papers write decides what a name is.
// It returns the papers' uses by folder and file, the most mentioned first.
func (l *lab) listsOfFolders(ctx context.Context, folders []string) (map[string][]listedUse, error) {
	all, err := l.factsFile(ctx, realPDFs, folders...)
	if err != nil {
		return nil, err
	}
	facts := filepath.Join(l.results, "uses-folders.jsonl")
	if err := copyFolders(all, facts, folders); err != nil {
		return nil, err
	}
	w, err := l.build(ctx, "uses-folders", facts)
	if err != nil {
		return nil, err
	}
	uses, err := query[listedUse](ctx, w, `
		MATCH (p:Paper {inCorpus: true})-[u:USES]->(m:Method|Dataset|Metric) WHERE NOT coalesce(m.general, false)
		RETURN p.file AS file, m.name AS name, m.kind AS kind, u.role AS role, u.forms AS forms
		ORDER BY u.methodology + u.experiment DESC, m.key`)
	lists := map[string][]listedUse{}
	for _, u := range uses {
		paper := paperName(u.File)
		lists[paper] = append(lists[paper], u)
	}
	return lists, err
}

// copyFolders copies the facts of the papers in some folders to a file of their own.
func copyFolders(from, to string, folders []string) error {
	var lines []byte
	err := eachLine(from, func(line []byte) error {
		var p struct{ File string }
		err := json.Unmarshal(line, &p)
		if slices.Contains(folders, path.Dir(paperName(p.File))) {
			lines = append(append(lines, line...), '\n')
		}
		return err
	})
	if err != nil {
		return err
	}
	return os.WriteFile(to, lines, 0o644)
}

type useScores struct{ precision, falsehood, recall, kind, role share }

func scoreUses(gold []record, lists map[string][]listedUse, r *report) (s useScores) {
	for _, g := range gold {
		paper := paperOf(g)
		at := slices.IndexFunc(lists[paper], func(u listedUse) bool { return u.isSpelled(g) })
		isName := g["verdict"] == verdictName
		if isName && !s.recall.add(at >= 0) {
			r.mistake("%s: %q is missed", paper, g["spellings"])
		}
		if at < 0 || g["verdict"] == verdictUnsure {
			continue
		}
		u := lists[paper][at]
		s.falsehood.add(g["verdict"] == verdictFalse)
		if !s.precision.add(isName) {
			r.mistake("%s: %q is %s, but listed as %q", paper, g["spellings"], g["verdict"], u.Name)
			continue
		}
		if !s.kind.add(u.Kind == g["kind"]) {
			r.mistake("%s: %q has the kind %s, want %s", paper, g["spellings"], u.Kind, g["kind"])
		}
		if !s.role.add(u.Role == g["role"]) {
			r.mistake("%s: %q has the role %q, want %s", paper, g["spellings"], u.Role, g["role"])
		}
	}
	return s
}

// judgedUses counts how much of the labelled papers' lists the rows cover. Precision says nothing about the rest.
func judgedUses(gold []record, lists map[string][]listedUse, r *report) (judged share) {
	rows := map[string][]record{}
	for _, g := range gold {
		rows[paperOf(g)] = append(rows[paperOf(g)], g)
	}
	for _, paper := range sortedKeys(rows) {
		for _, u := range lists[paper] {
			if !judged.add(slices.ContainsFunc(rows[paper], u.isSpelled)) {
				r.mistake("%s: no row judges %q", paper, u.Name)
			}
		}
	}
	return judged
}

// isSpelled reports whether the marker's name, or one of the paper's forms of it, is one of a row's spellings.
func (u listedUse) isSpelled(g record) bool {
	for spelling := range strings.SplitSeq(g["spellings"], "|") {
		same := func(text string) bool { return fold(text) == fold(spelling) }
		if same(u.Name) || slices.ContainsFunc(u.Forms, same) {
			return true
		}
	}
	return false
}
