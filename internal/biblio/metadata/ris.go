package metadata

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

// A byte order mark may stand before any record, where exports were joined. A word processor makes dashes of the hyphens.
var risLine = pattern.MustCompile(`^\x{feff}?([A-Z][A-Z0-9])[ \x{a0}]{1,2}[-–—](?:[\s\x{a0}](.*))?$`)

// risRecord holds the values of each tag, from TY to ER.
type risRecord struct {
	where string
	tags  map[string][]string
	last  string // the tag that a line without one continues
}

func (f *File) ris(text string) error {
	var open *risRecord
	found := false
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		where := fmt.Sprint("line ", i+1)
		m := risLine.FindStringSubmatch(line)
		switch {
		case m != nil && m[1] == "TY":
			f.cutOff(open)
			open = &risRecord{where: where, tags: map[string][]string{}}
			open.set(m[1], m[2])
			found = true
		case open == nil:
			if m != nil && m[1] == "ER" {
				f.problemf(where, "the record that ends here has no TY line, and is left out")
			}
		case m == nil:
			open.continueWith(line)
		case m[1] == "ER":
			f.add(open.entry())
			open = nil
		default:
			open.set(m[1], m[2])
		}
	}
	if !found {
		return errors.New(`found no RIS record, which begins with "TY  - "`)
	}
	f.cutOff(open)
	return nil
}

func (f *File) cutOff(r *risRecord) {
	if r != nil {
		f.problemf(r.where, "this record has no ER line to end it, and is left out")
	}
}

func (r *risRecord) set(tag, value string) {
	r.tags[tag] = append(r.tags[tag], strings.TrimSpace(value))
	r.last = tag
}

// continueWith takes a line without a tag: the rest of a text or, as EndNote writes lists, a further item.
func (r *risRecord) continueWith(line string) {
	values := r.tags[r.last]
	switch {
	case line == "":
	case slices.Contains([]string{"AU", "A1", "L1", "UR"}, r.last):
		r.set(r.last, line)
	case len(values[len(values)-1]) <= maxTitle: // beyond that it is an abstract, which is not read
		values[len(values)-1] += " " + line
	}
}

func (r *risRecord) values(tags ...string) (values []string) {
	for _, tag := range tags {
		values = append(values, r.tags[tag]...)
	}
	return values
}

func (r *risRecord) value(tags ...string) string { return cmp.Or(r.values(tags...)...) }

func (r *risRecord) entry() entry {
	e := entry{
		where:   r.where,
		doi:     r.value("DO", "DI"),
		title:   r.value("TI", "T1"),
		authors: peopleOf(r.values("AU", "A1")),
		date:    r.value("PY", "Y1", "DA"),
		venues:  r.values("T2", "JF", "BT"),
		sources: r.values("PB", "AN", "VL", "UR"),
	}
	// Zotero and Scopus give the proceedings in C3. Web of Science gives the authors' institutions there.
	if kind := r.value("TY"); (kind == "CONF" || kind == "CPAPER") && !strings.HasPrefix(r.value("AN"), "WOS:") {
		e.venues = append(e.venues, r.values("C3")...)
	}
	e.venues = append(e.venues, r.values("JO", "JA", "J2")...)
	for _, link := range r.values("L1") {
		if path := paperPath(link); path != "" {
			e.files = append(e.files, path)
		}
	}
	return e
}
