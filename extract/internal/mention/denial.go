package mention

import (
	"strings"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

const usingVerbs = `use|employ|adopt|apply|include|consider|report|` +
	`(evaluate|test|train|experiment|rely) (on|with)|compare (with|to|against)`

var (
	// weDoNotUse fits the text before a name: "We do not use the ". Other subjects are left alone, since "ours does not use X, but
	// the baselines do" denies nothing of the paper.
	weDoNotUse = pattern.MustCompile(`(?i)\bwe( \w+)? ((do|did|could|can) ?(not|n['’]t)|never)( \w+ly)? (` + usingVerbs + `)( the| any)? $`)
	// isNotUsed fits the text after one: " dataset is not used.". It must end the clause,
	// since "is not used for training" leaves other uses open.
	isNotUsed = pattern.MustCompile(`^( [a-z]+)?( \[[\d, ]+\])? (is|are|was|were) not (used|included|considered)` +
		`([.,;]| here| because| since| as )`)
	// nextInList fits the text between two names of one list. ", and" is left out, since it often opens a new clause.
	nextInList = pattern.MustCompile(`^( [a-z]+)?( \[[\d, ]+\])?(, | and |,? n?or )(the )?$`)
	// contrast fits the text after a name that is denied only in part, as in "We do not use X directly, but".
	contrast = pattern.MustCompile(`^( [a-z]+)?( \[[\d, ]+\])? (alone|only|directly|as)\b`)
)

// denies reports whether the sentence says that the paper does not use its ith name.
func (s sentence) denies(i int) bool {
	if !strings.Contains(s.text, "not") && !strings.Contains(s.text, "never") && !strings.Contains(s.text, "n't") &&
		!strings.Contains(s.text, "n’t") { // much quicker than the expressions
		return false
	}
	name := s.names[i]
	switch after := s.text[name.End:]; {
	case contrast.MatchString(after):
		return false
	case isNotUsed.MatchString(after) || weDoNotUse.MatchString(s.text[max(0, name.Start-reach):name.Start]):
		return true
	}
	return i > 0 && nextInList.MatchString(s.text[s.names[i-1].End:name.Start]) && s.denies(i-1)
}
