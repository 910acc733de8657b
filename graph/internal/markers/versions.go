package markers

import (
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

// dated matches a key and the last two digits of its year.
var dated = pattern.MustCompile(`^(.*\pL)(?:20)?([012]\d)$`)

// versionKey is the same for the ways to write a version or a dataset's year: "SQuAD v2" and "SQuAD 2.0", or WMT14 and "WMT 2014".
func versionKey(f *form) formID {
	if v, found := vocab.ParseVersion(f.text); found && f.kind != marker.Metric {
		return formID{f.kind, names.Fold(v.Name) + " v" + v.Number}
	}
	if f.kind == marker.Dataset && !strings.Contains(f.text, ".") {
		if m := dated.FindStringSubmatch(f.key); m != nil {
			return formID{f.kind, m[1] + " " + m[2]}
		}
	}
	return formID{}
}

// firstVersionOf returns the bare name of a first generation, as YOLOv1, or of a release of it, as "SQuAD 1.1".
// Later generations stay apart whatever is cited for them, since papers cite the last one that has a paper.
func firstVersionOf(name string) string {
	if v, _ := vocab.ParseVersion(name); v.Number == "1" || strings.HasPrefix(v.Number, "1.") {
		return v.Name
	}
	return ""
}

// notFirstVersion objects to a method such as "Gemini 1.5", which is a generation of its own, and to one with a work of its own.
func notFirstVersion(f, family *form) bool {
	if v, _ := vocab.ParseVersion(f.text); v.Number != "1" && !v.WithV && f.kind == marker.Method {
		return true
	}
	return !f.citedAlike(family) && (len(f.votes) > 0 || f.claimed || family.lowerCase())
}
