package mention

import "github.com/markergraph/markergraph/internal/text/pattern"

// The parts of the phrases that say who proposed a name. Their lengths keep a phrase within its clause.
const (
	proposingStems = `propos|introduc|present|develop|design|releas|creat|collect|construct`
	namingVerbs    = `call|name|dub|term|refer to`

	proposes   = `(` + proposingStems + `)(e|es|ed|s)?`
	called     = `(called|named|dubbed|termed|coined|namely|denoted|referred to|known|(call|name|dub|term)( it)?|refer to( it)?)( as)?`
	describing = `( (a|an|the|new|novel|simple|first|so-called))*`

	thisPaper   = `(we|this (paper|work))( \w+){0,2}? `                                        // "we therefore "
	proposeName = proposes + `(` + describing + `| [^.;]{0,110}\b` + called + describing + `)` // "propose a detector called"
	giveName    = `(` + namingVerbs + `) (it|this|our|the)\b[^.;,]{0,40}`                      // "call our detector"

	// This stops at a bracket, since a later citation would be the subject.
	theirName = `(` + describing + `| [^.;\[]{0,80}\b` + called + describing + `)`

	afterName = `( \w+)?( \([\w-]+\))?,?`                               // " network (ZN),"
	passive   = `( (which|was|is|were|first|originally|recently|as))* ` // " which was first "
	authors   = `([A-Z][\w-]+( et al\.?| (and|&) [A-Z][\w-]+)?,? ?)?`   // "Doe et al. "
)

var (
	// weProposed fits the text before a name that the paper claims: "We propose a novel ".
	weProposed = pattern.MustCompile(`(?i)\b` + thisPaper + `(` + proposeName + `|` + giveName + `)[ ,:"“]+$|\b(our|the) proposed $`)
	// theyProposed fits the text from a citation to a name: " introduced the ".
	theyProposed = pattern.MustCompile(`^[\])]?( \w+)? ` + proposes + theirName + `[ ,"“]+$`)
	// proposedBy fits the text from a name to a citation: ", proposed by Doe et al. ".
	proposedBy = pattern.MustCompile(`^` + afterName + passive + proposes + ` (by|in) ` + authors + `[(\[]?$`)
)
