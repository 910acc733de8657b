package link

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// correction is one line of the user's file.
type correction struct {
	line               int
	verb, name, target string
	kind               string // empty for any
	problem            string
}

type corrections []*correction

var (
	command = regexp.MustCompile(`(?i)^(merge|split|rename|ignore|origin|pin)[\s:]+(?:(method|dataset|metric|task)s?\s*:\s*)?(.+)$`)
	arrow   = regexp.MustCompile(`\s*(?:=>|->|→)\s*`)
	// A comment's # stands between spaces, so that C# and #Params are names.
	quotedOrComment = regexp.MustCompile(`"[^"]*"|“[^”]*”|(?:^|\s)#+(?:\s.*|$)`)
	doubtfulComment = regexp.MustCompile(`^[^"“]*[^"“\s]\s+#`)
)

// withoutComment cuts a line at a # that is not in quotes.
func withoutComment(line string) string {
	for _, at := range quotedOrComment.FindAllStringIndex(line, -1) {
		if strings.HasPrefix(strings.TrimSpace(line[at[0]:]), "#") {
			return line[:at[0]]
		}
	}
	return line
}

func parseCorrections(text string) corrections {
	var all corrections
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ").Replace(text), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		c := &correction{line: i + 1}
		all = append(all, c)
		m := command.FindStringSubmatch(withoutComment(line))
		if m == nil {
			c.problem = "a line is merge, split, rename, ignore or origin, and then a name"
			continue
		}
		parts := append(arrow.Split(m[3], 2), "")
		c.verb, c.kind = strings.Replace(strings.ToLower(m[1]), "pin", "origin", 1), strings.ToLower(m[2])
		c.name, c.target = strings.Trim(parts[0], "\"“” \t"), strings.Trim(parts[1], "\"“” \t")
		if alone := c.verb == "split" || c.verb == "ignore"; alone != (names.Fold(c.target) == "") || names.Fold(c.name) == "" {
			c.problem = "write it as: " + c.verb + map[bool]string{true: " NAME", false: " NAME => OTHER"}[alone]
		} else if len(c.target) > 500 {
			c.problem = "the part after => is longer than 500 bytes"
		} else if c.verb == "rename" && doubtfulComment.MatchString(parts[1]) {
			c.problem = "put a space after the # of a comment, or the new name in quotes"
		}
	}
	return all
}

func (all corrections) problems() (lines []string) {
	for _, c := range all {
		if c.problem != "" {
			lines = append(lines, fmt.Sprintf("line %d: %s", c.line, c.problem))
		}
	}
	return lines
}

// each calls fix with the sound lines of one verb.
func (all corrections) each(verb string, fix func(*correction)) {
	for _, c := range all {
		if c.verb == verb && c.problem == "" {
			fix(c)
		}
	}
}

func (c *correction) allows(kind marker.Kind) bool { return c.kind == "" || c.kind == kind.String() }

// split keeps spellings out of every family.
func (all corrections) split(l *Linker) {
	all.each("split", func(c *correction) {
		c.problem = fmt.Sprintf("no paper spells %q", c.name)
		for kind := range marker.Kind(marker.Kinds) {
			if f := l.find(kind, names.Key(kind, c.name)); f != nil && c.allows(kind) {
				f.alone, c.problem = true, ""
			}
		}
	})
}

// marker finds the marker of a name as it is shown or else, the most used, by any spelling.
func (c *correction) marker(markers []*Marker, name string) *Marker {
	var found *Marker
	key, best := names.Fold(name), 0
	for _, m := range markers {
		score := 0
		if at := slices.Index(m.Lookup, key); at >= 0 {
			score = m.Spelled[at]
		}
		if (score > 0 || strings.HasSuffix(m.Key, key)) && names.Fold(m.Name) == key {
			score += 1 << 30
		}
		if score > best && c.allows(m.Kind) {
			found, best = m, score
		}
	}
	if found == nil {
		c.problem = fmt.Sprintf("no %s is called %q", cmp.Or(c.kind, "marker"), name)
	}
	return found
}

// apply makes the markers, as the corrections want them. Any line may use a name that another gives.
func (all corrections) apply(l *Linker, works []*Work) []*Marker {
	markers := l.markers()
	kept := map[*form]string{} // a merged marker goes by the name that it was merged into
	all.each("merge", func(c *correction) {
		if from, into := c.marker(markers, c.name), c.marker(markers, c.target); from != nil && into != nil {
			from.form.root().alone, into.form.root().alone = false, false
			from.form.joinTo(into.form)
			kept[into.form] = into.Name
		}
	})
	if len(kept) > 0 {
		markers = l.markers()
	}
	rename := func(m *Marker, name string) bool {
		taken := slices.ContainsFunc(markers, func(o *Marker) bool { return o != m && o.Kind == m.Kind && strings.EqualFold(o.Name, name) })
		if !taken {
			m.alsoKnownAs(name)
			m.Name = name
		}
		return !taken
	}
	for _, m := range markers {
		if name := kept[m.form]; name != "" {
			rename(m, name)
		}
	}
	all.each("rename", func(c *correction) {
		if m := c.marker(markers, c.name); m != nil && !rename(m, c.target) {
			c.problem = fmt.Sprintf("another %s is called %q; merge them instead", m.Kind, c.target)
		}
	})
	all.each("origin", func(c *correction) {
		if m := c.marker(markers, c.name); m != nil {
			m.pin(c.work(works))
		}
	})
	all.each("ignore", func(c *correction) {
		if m := c.marker(markers, c.name); m != nil {
			m.form.marker = nil
		}
	})
	return slices.DeleteFunc(markers, func(m *Marker) bool { return m.form.marker == nil })
}

func (c *correction) work(works []*Work) *Work {
	var found []*Work
	key := titleKey(c.target)
	for _, w := range works {
		if w.ID == c.target || w.ArXiv == c.target || strings.EqualFold(w.DOI, c.target) || titleKey(w.Title) == key {
			found = append(found, w)
		}
	}
	switch len(found) {
	case 0:
		c.problem = fmt.Sprintf("no loaded or cited paper has the title, DOI, arXiv id or id %q", c.target)
		return nil
	case 1:
		return found[0]
	}
	c.problem = fmt.Sprintf("%d papers have this title; give an id instead, such as %s or %s", len(found), found[0].ID, found[1].ID)
	return nil
}
