package mention

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
)

var (
	comparing = []string{
		"compar", "outperform", "baseline", "than ", "surpass", " over ", " vs", "versus", "against", "superior", "competi", "beats",
		"state-of-the-art",
	}
	// Every match of weProposed holds one of each of these lists. Looking for them first spares most sentences the slow pattern.
	claiming   = []string{"we ", "propos", "this "}
	claimVerbs = strings.Split(proposingStems+"|"+namingVerbs, "|")
)

// cues is what a sentence as a whole shows of the roles of its names.
type cues struct {
	isTitle  bool
	compares bool
	mayClaim bool
}

func cuesOf(text string, b block) cues {
	lower := strings.ToLower(text)
	holds := func(word string) bool { return strings.Contains(lower, word) }
	return cues{
		isTitle:  b.place == marker.InTitle,
		compares: b.chapter == marker.Experiment && slices.ContainsFunc(comparing, holds),
		mayClaim: slices.ContainsFunc(claiming, holds) && slices.ContainsFunc(claimVerbs, holds),
	}
}

// role returns marker.Proposed, marker.Compared, or "" for a name that is only used or mentioned.
func (s sentence) role(name marker.Mention, cited bool, c cues) string {
	switch {
	case name.Kind == marker.Task:
		return ""
	case !cited && s.claims(name, c): // a name with a citation is someone else's
		return marker.Proposed
	case c.compares && name.Kind == marker.Method:
		return marker.Compared
	}
	return ""
}

// claims reports whether the paper presents a name as its own: "ZorbNet: ..." as its title, or "we propose ZorbNet".
func (s sentence) claims(name marker.Mention, c cues) bool {
	if c.isTitle && name.Start == 0 && strings.HasPrefix(strings.TrimSpace(s.text[name.End:]), ":") {
		return true
	}
	return c.mayClaim && weProposed.MatchString(s.text[max(0, name.Start-reach):name.Start])
}
