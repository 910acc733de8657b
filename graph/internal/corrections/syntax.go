package corrections

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// paperKind stands in the place of a marker's kind, to merge or part papers.
const paperKind = "paper"

// maxTarget is the most bytes after an arrow: enough for any title, and short enough for the index of names.
const maxTarget = 500

var (
	command = pattern.MustCompile(`(?i)^([a-z]+)[\s:]+(?:(method|dataset|metric|task|paper)s?\s*:\s*)?(.+)$`)
	arrow   = pattern.MustCompile(`\s*(?:=>|->|→)\s*`)
	// A comment's # stands between spaces, so that C# and #Params are names.
	quotedOrComment = pattern.MustCompile(`"[^"]*"|“[^”]*”|(?:^|\s)#+(?:\s.*|$)`)
	doubtfulComment = pattern.MustCompile(`^[^"“]*[^"“\s]\s+#`)

	asTyped = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ")
)

// Parse reads a file's text. A line that is wrong is kept, with its problem.
func Parse(text string) File {
	var all File
	for i, line := range strings.Split(asTyped.Replace(text), "\n") {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			c := &Line{Number: i + 1}
			c.note(c.parse(withoutComment(line)))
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

// parse fills the line in, and returns what is wrong with its text.
func (c *Line) parse(text string) error {
	m := command.FindStringSubmatch(text)
	if m != nil {
		c.Verb = verbCalled(strings.ToLower(m[1]))
	}
	if c.Verb == nil {
		return errors.New("a line is " + verbList() + ", and then a name")
	}
	c.Kind = strings.ToLower(m[2])
	parts := append(arrow.Split(m[3], 2), "")
	c.Name, c.Target = Unquote(parts[0]), Unquote(parts[1])
	hasTarget := names.Fold(c.Target) != ""
	switch {
	case c.Kind == paperKind && c.Verb == Split && names.Fold(c.Name) != "":
		c.Verb, c.Kind = SplitPaper, ""
	case names.Fold(c.Name) == "" || hasTarget != (c.Verb.target != ""):
		return c.Verb.Usage()
	case c.Kind == paperKind && c.Verb != Merge:
		return errors.New(`only merge and split take "paper:"; markergraph remove takes a paper out`)
	case len(c.Target) > maxTarget:
		return fmt.Errorf("the part after => is longer than %d bytes", maxTarget)
	case c.Verb.targetIsNew && doubtfulComment.MatchString(parts[1]):
		return errors.New("put a space after the # of a comment, or the new name in quotes")
	case c.Verb == Origin && strings.EqualFold(c.Target, "none"):
		c.Verb, c.Target = NoOrigin, ""
	case c.Kind == paperKind:
		c.Verb, c.Kind = MergePapers, ""
	}
	return nil
}

// Unquote cuts the quotes and spaces off a part of a line.
func Unquote(name string) string { return strings.Trim(name, "\"“” \t") }

func verbCalled(word string) *Verb {
	for _, v := range verbs {
		if v.name == word || slices.Contains(v.synonyms, word) {
			return v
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

// Usage returns the error for a line that does not have the verb's form.
func (v *Verb) Usage() error {
	usage := v.name + " " + cmp.Or(v.subject, "NAME")
	if v.target != "" {
		usage += " => " + v.target
	}
	return errors.New("write it as: " + usage)
}
