package markers

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

// correction is one line of the user's file: a verb, perhaps a kind, a name, and for some verbs an arrow and a target.
type correction struct {
	line         int
	verb         *verb
	kind         string // empty for any; paperKind in a merge of papers
	name, target string
	problem      string
	parentage    *Parentage // what a line on parents says, once it is applied
}

type corrections []*correction

// paperKind stands in the place of a marker's kind, to merge two papers.
const paperKind = "paper"

// maxTarget is the most bytes after an arrow: enough for any title, and short enough for the index of names.
const maxTarget = 500

var (
	command = regexp.MustCompile(`(?i)^([a-z]+)[\s:]+(?:(method|dataset|metric|task|paper)s?\s*:\s*)?(.+)$`)
	arrow   = regexp.MustCompile(`\s*(?:=>|->|→)\s*`)
	// A comment's # stands between spaces, so that C# and #Params are names.
	quotedOrComment = regexp.MustCompile(`"[^"]*"|“[^”]*”|(?:^|\s)#+(?:\s.*|$)`)
	doubtfulComment = regexp.MustCompile(`^[^"“]*[^"“\s]\s+#`)

	asTyped = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ")
)

func parseCorrections(text string) corrections {
	var all corrections
	for i, line := range strings.Split(asTyped.Replace(text), "\n") {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			c := &correction{line: i + 1}
			c.problem = c.parse(withoutComment(line))
			all = append(all, c)
		}
	}
	return all
}

// withoutComment cuts a line at a # that is not in quotes.
func withoutComment(line string) string {
	for _, at := range quotedOrComment.FindAllStringIndex(line, -1) {
		if strings.HasPrefix(strings.TrimSpace(line[at[0]:]), "#") {
			return line[:at[0]]
		}
	}
	return line
}

// parse fills the correction in, and returns what is wrong with the line.
func (c *correction) parse(line string) (problem string) {
	m := command.FindStringSubmatch(line)
	if m != nil {
		c.verb = verbCalled(strings.ToLower(m[1]))
	}
	if c.verb == nil {
		return "a line is " + verbList() + ", and then a name"
	}
	c.kind = strings.ToLower(m[2])
	parts := append(arrow.Split(m[3], 2), "")
	c.name, c.target = unquoted(parts[0]), unquoted(parts[1])
	hasTarget := names.Fold(c.target) != ""
	switch {
	case names.Fold(c.name) == "" || hasTarget != (c.verb.target != ""):
		return "write it as: " + c.verb.usage()
	case c.kind == paperKind && c.verb.name != "merge":
		return `only merge takes "paper:"; markergraph remove takes a paper out`
	case len(c.target) > maxTarget:
		return fmt.Sprintf("the part after => is longer than %d bytes", maxTarget)
	case c.verb.targetIsNew && doubtfulComment.MatchString(parts[1]):
		return "put a space after the # of a comment, or the new name in quotes"
	}
	return ""
}

func unquoted(name string) string { return strings.Trim(name, "\"“” \t") }

func verbCalled(word string) *verb {
	for i, v := range verbs {
		if v.name == word || slices.Contains(v.synonyms, word) {
			return &verbs[i]
		}
	}
	return nil
}

func verbList() string {
	var all []string
	for _, v := range verbs {
		all = append(all, v.name)
	}
	last := len(all) - 1
	return strings.Join(all[:last], ", ") + " or " + all[last]
}

func (v *verb) usage() string {
	usage := v.name + " " + cmp.Or(v.subject, "NAME")
	if v.target != "" {
		usage += " => " + v.target
	}
	return usage
}

func (all corrections) problems() (lines []string) {
	for _, c := range all {
		if c.problem != "" {
			lines = append(lines, fmt.Sprintf("line %d: %s", c.line, c.problem))
		}
	}
	return lines
}
