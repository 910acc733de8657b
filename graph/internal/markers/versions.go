package markers

import (
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// versioned matches a name and its version, which has one digit, or two around a point: YOLOv3, wav2vec 2.0.
var versioned = regexp.MustCompile(`(?i)^(.*?\pL)[ _-]*(v?)\.?(\d(?:\.\d)?)$`)

// version is a name such as "SQuAD v1.1" in its parts.
type version struct {
	name, number string // the number lacks a last ".0"
	withV        bool
}

// minVersioned is the fewest letters of a name that has versions. F1 and L2 are names as a whole.
const minVersioned = 2

func versionOf(text string) (v version, found bool) {
	if text == "" || !strings.ContainsAny(text[len(text)-1:], "0123456789") { // spares most names the pattern
		return version{}, false
	}
	m := versioned.FindStringSubmatch(text)
	if m == nil || len(m[1]) < minVersioned {
		return version{}, false
	}
	return version{name: m[1], withV: m[2] != "", number: strings.TrimSuffix(m[3], ".0")}, true
}

// joinVersionSpellings joins the ways to write one version, as "SQuAD v2" and "SQuAD 2.0", or WMT14 and "WMT 2014", under
// the most used.
func (t *forest) joinVersionSpellings() {
	majors := map[formID]*form{}
	for _, f := range t.roots() {
		id := formID{f.kind, versionKey(f)}
		if id.key == "" {
			continue
		}
		if major := majors[id]; major == nil {
			majors[id] = f
		} else if !conflict(f, major) {
			f.joinTo(major)
		}
	}
}

// dated matches a name and the last two digits of its year.
var dated = regexp.MustCompile(`^(.*\pL)(?:20)?([012]\d)$`)

// versionKey is the same for the ways to write a version or a dataset's year, and "" for a name without either.
func versionKey(f *form) string {
	if v, found := versionOf(f.text); found && f.kind != marker.Metric {
		return names.Fold(v.name) + " v" + v.number
	}
	if f.kind == marker.Dataset && !strings.Contains(f.text, ".") {
		if m := dated.FindStringSubmatch(f.key); m != nil {
			return m[1] + " " + m[2]
		}
	}
	return ""
}

// familyOfVersion returns the bare name's root for a first generation, as YOLOv1, or a release of it, as "SQuAD v1.1". Otherwise nil.
// Later generations stay apart whatever is cited for them, since papers cite the last one that has a paper.
func (t *forest) familyOfVersion(f *form) *form {
	v, _ := versionOf(f.text)
	first := v.number == "1" || strings.HasPrefix(v.number, "1.") && (v.withV || f.kind == marker.Dataset)
	if !first {
		return nil
	}
	family := t.findOfKind(f.kind, v.name)
	if family != nil && (f.citedAlike(family) || len(f.votes) == 0 && !f.claimed && !family.lowerCase()) {
		return family
	}
	return nil
}
