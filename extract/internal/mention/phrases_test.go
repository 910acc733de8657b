package mention

import (
	"testing"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

func checkPattern(t *testing.T, pattern *pattern.Pattern, takes, refuses []string) {
	t.Helper()
	for _, text := range takes {
		if !pattern.MatchString(text) {
			t.Errorf("refuses %q", text)
		}
	}
	for _, text := range refuses {
		if pattern.MatchString(text) {
			t.Errorf("takes %q", text)
		}
	}
}

func TestWeProposed(t *testing.T) {
	takes := []string{
		"We propose ", "Here we introduce a novel ", "This paper presents the ", "In this work, we therefore also develop ",
		"we designed a simple ", "We release “", "we create ", "we collected the first ", "We construct a new ",
		"We propose a tide detector called ", "we present a detector, referred to as ", "We develop a parser and name it ",
		"We call it ", "we refer to our detector as ", "We dub this model: ", "with our proposed ", "The proposed ",
		"We propose " + filler(109) + " named ", "We call it " + filler(39) + " ",
	}
	refuses := []string{
		"They propose ", "We use ", "We propose to use ", "We propose a variant of ", "we do not yet propose ", "Lowe proposed ",
		"We propose a detector; it is called ", "We propose a detector. One is called ", "We call it twice, like ", "We call ",
		"their proposed ", "the proposed variant of ",
		"We propose " + filler(110) + " named ", "We call it " + filler(40) + " ",
	}
	checkPattern(t, weProposed, takes, refuses)
}

func TestTheyProposed(t *testing.T) {
	takes := []string{
		" proposed ", "] introduces the ", ") first presented a novel ", " released a corpus known as ", " develop “",
		" designed " + filler(79) + " called ",
	}
	refuses := []string{
		" used ", " have since proposed ", ", who proposed ", " proposed to extend ", " proposed a filter; ours is called ",
		" proposed a filter, and [4] one called ", " designed " + filler(80) + " called ",
	}
	checkPattern(t, theyProposed, takes, refuses)
}

func TestProposedBy(t *testing.T) {
	takes := []string{
		" proposed by ", " was introduced in [", ", which was first presented by ", " network (ZN), originally developed by (",
		" as released by Doe et al. ", " created by Doe and Roe, ", " collected by Doe & Roe (",
	}
	refuses := []string{
		" used by ", " was not yet proposed by ", " proposed for ", " proposed by us and ", " proposed by Doe is used in ",
		" and GlideGrad were proposed by ",
	}
	checkPattern(t, proposedBy, takes, refuses)
}
